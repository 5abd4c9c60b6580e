// The moulding around a board, and the table under it.

BETWEEN vec4 albedo_grain, clip;
BETWEEN vec3 world, normal;
BETWEEN vec2 grain_at;

#ifdef VERTEX
layout(location = 0) in vec4 position_u;
layout(location = 1) in vec4 normal_v;
layout(location = 2) in vec4 color_grain;

void main()
{
    world = position_u.xyz;
    normal = normal_v.xyz;
    grain_at = vec2(position_u.w, normal_v.w);
    albedo_grain = vec4(linear(color_grain.rgb), color_grain.a);
    gl_Position = clip = to_clip * vec4(world, 1.0);
}

#else

void main()
{
    float tone = wood_tone(texture(wood_map, grain_at));
    vec3 albedo = albedo_grain.rgb * mix(1.0, tone, albedo_grain.a);
    vec3 light = SUNLIGHT * saturate(dot(normal, SUN)) * sunshine(world) + SKYLIGHT;
    pixel = vec4(develop(albedo * light * lamp(clip)), 1.0);
}
#endif
