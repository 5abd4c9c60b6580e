// A level's solids, and the marks that lie on them. Colours are as the screen shows them.

uniform sampler2DArray pattern_map;

#if defined(SOLID)
BETWEEN vec4 color_depth, accent_gloss, at;
BETWEEN vec3 in_shade, from_sun, in_still_map;
#if SHADOW_TAPS > 0
BETWEEN vec3 world;
#endif
#elif defined(DECAL)
BETWEEN vec4 offset_facing; // In radii, but for its height.
BETWEEN vec2 ground;
// Its middle and radius; tint; inner radius, hardness, raggedness and dashes; reach and spin.
uniform vec4 decal[4];
#endif

#ifdef VERTEX
layout(location = 0) in vec4 position_layer;
layout(location = 1) in vec4 normal_glow;
layout(location = 2) in vec4 color_u;
layout(location = 3) in vec4 accent_v;
layout(location = 4) in float solid;

// For each solid, three rows that place it, and then a light of its own and its gloss.
uniform samplerBuffer berth_map;
uniform vec4 to_still_map[4];
uniform vec4 flowing; // The layers that drift.

invariant gl_Position;

void main()
{
    vec4 berth[4];
    for (int row = 0; row < 4; row++)
        berth[row] = texelFetch(berth_map, int(solid) * 4 + row);
    vec4 own = vec4(position_layer.xyz, 1.0);
    vec3 p = vec3(dot(berth[0], own), dot(berth[1], own), dot(berth[2], own));
    vec3 n = normalize(normal_glow.xyz * mat3(berth[0].xyz, berth[1].xyz, berth[2].xyz));
    gl_Position = to_clip * vec4(p, 1.0);
#if defined(SOLID)
    // Walls in the shade differ a little by the way that they face, so that corners show.
    vec3 ambient = mix(BOUNCE, SKYLIGHT, n.y * 0.35 + 0.65) * (1.0 + 0.2 * n.x + 0.1 * n.z);
    vec3 lit = 0.9 * sqrt(ambient + SUNLIGHT * saturate(dot(n, SUN)) * 0.85);
    in_shade = mix(0.9 * sqrt(ambient), vec3(1.15), normal_glow.w);
    from_sun = mix(lit, vec3(1.2), normal_glow.w) - in_shade;
    float aura = max(berth[3].r, max(berth[3].g, berth[3].b));
    in_shade += 0.5 * aura;
    color_depth = vec4(color_u.rgb * (1.0 - aura) + berth[3].rgb, gl_Position.w);
    accent_gloss = vec4(accent_v.rgb * (1.0 - aura) + 0.7 * berth[3].rgb, berth[3].w * saturate(n.y));
    float drift = float(any(equal(vec4(position_layer.w), flowing))) * seconds * 10.0 / 628.3185;
    at = vec4(color_u.w + drift, accent_v.w, position_layer.w, 0.0);
    in_still_map = (mat4(to_still_map[0], to_still_map[1], to_still_map[2], to_still_map[3]) *
                    vec4(p + n * 0.09 + SUN * 0.06, 1.0)).xyz * 0.5 + 0.5;
#if SHADOW_TAPS > 0
    world = p + n * 0.04;
#endif
#elif defined(DECAL)
    offset_facing = vec4((p - decal[0].xyz) / vec3(decal[0].w, 1.0, decal[0].w), n.y);
    ground = p.xz * 0.22;
#endif
}

#elif defined(SOLID)
uniform sampler2DShadow still_map;

float still_sunshine()
{
#if SHADOW_TAPS == 0
    return texture(still_map, in_still_map);
#else
    vec3 off = vec3(0.7, -0.7, 0.0) / float(textureSize(still_map, 0).x);
    float sum = texture(still_map, in_still_map + off.xxz) + texture(still_map, in_still_map + off.xyz) +
                texture(still_map, in_still_map + off.yxz) + texture(still_map, in_still_map + off.yyz);
    return min(sum / 4.0, sunshine(world));
#endif
}

void main()
{
    vec4 texel = texture(pattern_map, at.xyz);
    vec3 albedo = mix(color_depth.rgb, accent_gloss.rgb, texel.g);
    albedo = mix(albedo, albedo.brg, texel.a) * texel.r * 2.0;
    vec3 color = albedo * (in_shade + from_sun * still_sunshine()) + texel.b * vec3(1.0, 0.8, 0.42);
    float sheen = accent_gloss.w * saturate(color_depth.w * 0.05 + texel.r - 0.5);
    pixel = vec4(mix(color, mist, max(misted(color_depth.w), sheen)), 1.0);
}

#elif defined(DECAL)

void main()
{
    vec4 style = decal[2], reach = decal[3];
    float radius = length(offset_facing.xz);
    pixel = decal[1] * saturate(min((reach.x - offset_facing.y) * 6.0, (reach.y + offset_facing.y) * 3.0));
#if defined(RAGGED)
    float rough = textureLod(pattern_map, vec3(ground, reach.w), 0.0).r - 0.5;
    radius += style.z * (rough + 0.2);
    pixel *= saturate(0.8 - 9.0 * style.z * rough);
#elif defined(DASHED)
    pixel *= saturate(sin((atan(offset_facing.z, offset_facing.x) + reach.z) * style.w) * 5.0 + 3.0);
#endif
    pixel *= saturate(min(min(1.0 - radius, radius - style.x) * style.y, offset_facing.w * 4.0 - 0.8));
}

#else

void main()
{
    pixel = vec4(0.0);
}
#endif
