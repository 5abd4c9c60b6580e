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

vec3 picture_at(int x, int y)
{
    return texelFetch(picture_map, ivec2(x, y), 0).rgb;
}

// It blends along an edge much more than across it, which melts the steps and keeps the line.
void main()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    ivec2 low = max(at - 1, 0), high = min(at + 1, textureSize(picture_map, 0) - 1);
    vec3 here = picture_at(at.x, at.y);
    vec3 left = picture_at(low.x, at.y) - here, right = picture_at(high.x, at.y) - here;
    vec3 below = picture_at(at.x, low.y) - here, above = picture_at(at.x, high.y) - here;
    float level = dot(left, left) + dot(right, right);
    float upright = dot(below, below) + dot(above, above);
    vec3 along = level < upright ? left + right : below + above;
    vec3 change = 0.27 * along + 0.035 * (left + right + below + above);
    pixel = vec4(here + change * ramp(0.002, 0.02, level + upright), 1.0);
}
#endif
