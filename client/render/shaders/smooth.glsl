// Without multisampling: softens the jagged edges of the picture, but only where a figure stands.

#ifdef VERTEX
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 at_radius;
layout(location = 2) in vec4 stretch;

void main()
{
    vec3 world = at_radius.xyz + stretch.xyz * step(0.0, corner.y);
    world += (camera_right * corner.x + camera_up * (0.4 * corner.y - 0.3)) * at_radius.w;
    vec4 clip = to_clip * vec4(world, 1.0);
    gl_Position = vec4(clip.xy / max(clip.w, 0.01), 0.0, 1.0);
}

#else
uniform sampler2D picture_map;

float brightness(vec3 color)
{
    return color.r + color.g + 0.5 * color.b;
}

void main()
{
    ivec2 at = ivec2(gl_FragCoord.xy), last = textureSize(picture_map, 0) - 1;
    ivec2 low = max(at - 1, 0), high = min(at + 1, last);
    vec3 here = texelFetch(picture_map, at, 0).rgb;
    vec3 around = texelFetch(picture_map, ivec2(low.x, at.y), 0).rgb +
                  texelFetch(picture_map, ivec2(high.x, at.y), 0).rgb +
                  texelFetch(picture_map, ivec2(at.x, low.y), 0).rgb +
                  texelFetch(picture_map, ivec2(at.x, high.y), 0).rgb;
    vec3 step_off = around * 0.25 - here;
    pixel = vec4(here + step_off * 0.62 * ramp(0.04, 0.3, brightness(abs(step_off))), 1.0);
}
#endif
