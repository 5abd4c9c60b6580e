// Soft patches and rings, lying on the ground or in a plane, or facing the camera.

BETWEEN vec2 offset; // In radii.
flat BETWEEN vec4 tint, shape, form;
flat BETWEEN float taper;

#ifdef VERTEX
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 at_radius;
layout(location = 2) in vec4 stretch_cover;
layout(location = 3) in vec4 color_strength;
layout(location = 4) in vec4 style; // edge, core, dashes, spin
layout(location = 5) in vec4 outline; // hexagon, taper
layout(location = 6) in vec4 unused_normal;

uniform bool level, uneven;

void main()
{
    vec3 u = level ? vec3(1.0, 0.0, 0.0) : camera_right;
    vec3 v = level ? vec3(0.0, 0.0, 1.0) : camera_up;
    vec3 normal = unused_normal.yzw;
    bool is_laid = dot(normal, normal) > 0.0;
    if (is_laid) {
        u = normalize(cross(normal, abs(normal.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0)));
        v = cross(u, normal);
    }
    vec2 reach = vec2(dot(stretch_cover.xyz, u) + 1e-6, dot(stretch_cover.xyz, v));
    vec2 way = normalize(reach);
    vec2 spread = (way * corner.x + vec2(-way.y, way.x) * corner.y) * at_radius.w;
    vec3 world = at_radius.xyz + stretch_cover.xyz * step(0.0, corner.x);
    world += u * spread.x + v * spread.y;
    // Drawn nearer the eye, it is not cut by the thing that it surrounds.
    float clear = uneven ? 0.6 * at_radius.w + 0.1 + 0.008 * distance(eye, world) : 0.0;
    world += normalize(eye - world) * (is_laid ? 0.0 : level ? clear : at_radius.w + 0.12);
    gl_Position = to_clip * vec4(world, 1.0);

    float straight = 0.5 * length(reach) / at_radius.w;
    offset = corner.xy * vec2(1.0 + straight, 1.0);
    tint = vec4(color_strength.rgb, stretch_cover.w) * color_strength.a;
    shape = style;
    taper = outline.y * min(straight, 1.0) * 0.5 / (1.0 + straight);
    float pixels = at_radius.w * focal_pixels / distance(eye, at_radius.xyz);
    form = vec4(straight, outline.x, 0.7 * pixels, color_strength.a);
}

#elif defined(RING)

void main()
{
    vec2 folded = abs(offset);
    float hexagon = max(folded.x, dot(folded, vec2(0.5, 0.866))) * 1.155;
    float radius = mix(length(offset), hexagon, form.y);
    float inside = saturate((1.0 - radius) * form.z);
    float band = saturate((radius - 1.0 + shape.x) * form.z + 1.0);
    float dash = saturate(sin((atan(offset.y, offset.x) + shape.w) * shape.z) * 5.0 + 3.5);
    float fill = shape.y * (0.12 + 0.88 * radius * radius * radius * radius);
    pixel = tint * inside * max(band * dash, fill);
}

#elif defined(BILLOW)
uniform sampler2D swell_map;

void main()
{
    vec2 off = vec2(max(abs(offset.x) - form.x, 0.0), offset.y);
    off.y /= max(1.0 - taper * (offset.x + 1.0 + form.x), 0.02);
    vec4 lumps = textureLod(swell_map, offset * 0.06 + shape.w * vec2(1.0, 7.3), 0.0);
    float soft = saturate(1.0 - dot(off, off));
    float dense = saturate(soft * (2.2 * lumps.r - 0.1) * (1.0 + shape.x) - 0.25);
    pixel = tint * dense;
    pixel.rgb *= 1.0 + shape.y * (0.3 * offset.y + lumps.r - 0.5);
}

#else

void main()
{
    vec2 off = vec2(max(abs(offset.x) - form.x, 0.0), offset.y);
    off.y /= max(1.0 - taper * (offset.x + 1.0 + form.x), 0.02);
    float soft = saturate(1.0 - dot(off, off));
    soft *= soft;
    float hot = soft * soft;
    pixel = tint * saturate(soft * (1.0 + shape.x));
    vec3 heat = vec3(1.0, 0.9, 0.6) * (1.0 + tint.b);
    pixel.rgb = min(pixel.rgb + hot * shape.y * form.w * heat, 1.0);
}
#endif
