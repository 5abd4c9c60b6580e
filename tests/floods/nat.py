"""Relays one client's datagrams to 127.0.0.1:PORT, from a new address after each SIGUSR1."""

import select
import signal
import socket
import sys


def open_socket(host):
    opened = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    opened.bind((host, 0))
    return opened


def main():
    server = ("127.0.0.1", int(sys.argv[1]))
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
    number, client = 1, None
    inside, outside = open_socket("127.0.0.1"), open_socket("127.65.0.1")
    print("%s:%d" % inside.getsockname(), flush=True)
    while True:
        if signal.sigtimedwait([signal.SIGUSR1], 0):
            number += 1
            outside.close()
            outside = open_socket(f"127.65.0.{number}")
        for ready in select.select([inside, outside], [], [], 0.1)[0]:
            datagram, sender = ready.recvfrom(2048)
            if ready is inside:
                client = sender
                outside.sendto(datagram, server)
            elif client:
                inside.sendto(datagram, client)


main()
