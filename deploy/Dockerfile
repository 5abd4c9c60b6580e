# From the top of the checkout: docker build -f deploy/Dockerfile -t muster .
ARG BASE=debian:12-slim

FROM $BASE AS build
WORKDIR /source
# These first, so that a change to the code reuses the layer of the compiler and libraries.
COPY deploy/apt-install deploy/packages deploy/setup.sh deploy/
RUN bash -c 'source deploy/setup.sh && install_packages server package'
COPY . .
RUN deploy/package --server-only /packages

FROM $BASE
COPY --from=build /packages/muster-server-bin_*.deb /tmp/muster.deb
# A new volume takes the mode of /data. Any user can then make the data folder in it, with 0700.
RUN apt-get -qq update && \
    DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends /tmp/muster.deb && \
    apt-get clean && rm -r /tmp/muster.deb /var/lib/apt/lists/* && \
    mkdir -m 1777 /data
ENV STATE_DIRECTORY=/data/server
VOLUME /data
USER 27600:27600
EXPOSE 27600/udp
HEALTHCHECK --interval=30s --timeout=15s --start-period=2m CMD ["musterd", "--check-health"]
ENTRYPOINT ["musterd"]
