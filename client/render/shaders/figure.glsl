// Poses and lights a painted wooden figure. Without shadow maps it is lit at its vertices.

#if SHADOW_TAPS == 0 && !defined(PORTRAIT)
#define PLAIN
#endif

const vec3 LIMEWOOD = vec3(0.66, 0.45, 0.24);

// The finish is: metal, glow, dim, the lamp's share. The glow's fourth is its share of the sun.
vec3 shade(vec3 albedo, vec3 normal, vec3 world, float open, vec4 finish, vec4 glow)
{
    vec3 to_eye = normalize(eye - world);
    float shine = sunshine(world + normal * 0.035 * magnified) * glow.w;
    float direct = saturate(dot(normal, SUN)) * shine * (0.3 + 0.7 * open);
    vec3 light = SUNLIGHT * direct + mix(BOUNCE, SKYLIGHT, normal.y * 0.5 + 0.5) * 1.22 * open;
    float grazing = 1.0 - saturate(dot(normal, to_eye));
    float rim = grazing * grazing * grazing * open;
    float gleam = pow(saturate(dot(normal, normalize(SUN + to_eye))), 22.0) * shine * open;

    vec3 painted = albedo * (light + rim * vec3(0.3, 0.35, 0.5)) + 0.07 * gleam * SUNLIGHT;
    float sky = smoothstep(-0.3, 0.7, reflect(-to_eye, normal).y);
    vec3 metal = albedo * (light * 0.3 + (0.06 + 0.5 * sky) * open + 2.0 * gleam * SUNLIGHT);
    vec3 color = mix(painted, metal, finish.x);
    color = mix(color, albedo * (0.75 + 1.3 * direct) + 0.3 * gleam, finish.y);
    vec3 aura = glow.rgb * (0.1 + 0.9 * albedo + 1.2 * grazing * grazing);
    return dimmed(color, finish.z) * finish.w + aura;
}

#if defined(DEPTH)
#elif defined(PLAIN)
BETWEEN vec4 paint_opacity, wood_worn;
BETWEEN vec3 grain_at;
#else
BETWEEN vec4 albedo_open, world_worn, normal_bare, glow_opacity, finish;
BETWEEN vec4 local_sunny, local_normal_mist;
#endif

#ifdef VERTEX
layout(location = 0) in vec4 position_limb;
layout(location = 1) in vec4 normal_open;
layout(location = 2) in vec4 color_bare;
layout(location = 3) in vec4 surface; // team, metal, glow, worn
layout(location = 4) in vec4 at_scale;
layout(location = 5) in vec4 pose;       // heading, lean, swing, squash
layout(location = 6) in vec4 tilt_state; // tilt x and z, phase, dim
layout(location = 7) in vec4 team_opacity;
layout(location = 8) in vec4 own_glow; // and flap
layout(location = 9) in vec4 shoulder_radius;
layout(location = 10) in vec4 legs; // stride, crouch, hip, row
layout(location = 11) in vec4 roll_spread_shade; // and grain
layout(location = 12) in vec4 stance; // A quaternion, or all 0.

invariant gl_Position;

const float FIXED = 1.0, ARM = 2.0, FLOAT = 3.0, LEAF = 4.0, LEG = 5.0;

float is_limb(float limb)
{
    return float(position_limb.w == limb);
}

mat2 turn(float angle)
{
    float s = sin(angle), c = cos(angle);
    return mat2(c, s, -s, c);
}

vec3 stood(vec3 v)
{
    return v + 2.0 * cross(stance.xyz, cross(stance.xyz, v) + stance.w * v);
}

void place(inout vec3 p, inout vec3 n)
{
    mat2 swing = turn((pose.z + roll_spread_shade.y * sign(p.x)) * is_limb(ARM));
    p.yz = swing * (p.yz - shoulder_radius.yz) + shoulder_radius.yz;
    n.yz = swing * n.yz;

    float sway = sin(seconds * 1.7 + tilt_state.z) * (1.0 - tilt_state.w);
    p.y += 0.025 * sway * is_limb(FLOAT);
    p.x += 0.035 * sway * p.y * is_limb(LEAF);
    p.y += own_glow.w * abs(position_limb.x) * is_limb(LEAF);

    float moves = 1.0 - is_limb(FIXED);
    // Hind legs step with the opposite fore legs.
    float pair = sign(p.x) * sign(p.z + 0.12);
    p.z += (legs.z - p.y) * (legs.x * pair + 1.6 * legs.w) * is_limb(LEG);
    p.y -= legs.y * mix(legs.z, p.y, is_limb(LEG)) * moves;

    mat2 lean = turn(pose.y * moves);
    mat2 heading = turn(mix(pose.x * moves, seconds * 0.8, is_limb(FLOAT)));
    mat2 heel = turn(roll_spread_shade.x * moves);
    p.xy = heel * p.xy;
    n.xy = heel * n.xy;
    p.yz = lean * p.yz;
    n.yz = lean * n.yz;
    p.zx = heading * p.zx;
    n.zx = heading * n.zx;
    p *= vec3(1.0 + 0.4 * pose.w, 1.0 - pose.w, 1.0 + 0.4 * pose.w);

    // It tips over the rim of its base.
    float angle = length(tilt_state.xy);
    vec2 way = tilt_state.xy / max(angle, 1e-5);
    mat2 tip = turn(angle);
    vec2 was = vec2(p.y, dot(p.xz, way)), now = tip * was;
    p += vec3(way.x, 0.0, way.y) * (now.y - was.y);
    p.y = now.x + 0.6 * shoulder_radius.w * tip[0][1];
    was = vec2(n.y, dot(n.xz, way));
    now = tip * was;
    n += vec3(way.x, 0.0, way.y) * (now.y - was.y);
    n.y = now.x;
    n = stood(n);
    p = at_scale.xyz + stood(p) * at_scale.w;
}

void main()
{
    vec3 p = position_limb.xyz, n = normal_open.xyz;
    place(p, n);
    gl_Position = to_clip * vec4(p, 1.0);
#ifndef DEPTH
    vec3 team = mix(vec3(1.0), linear(team_opacity.rgb) + 0.012, surface.x);
    vec3 albedo = linear(color_bare.rgb) * team;
    vec4 state = vec4(surface.yz, tilt_state.w, 0.25 + 0.75 * lamp(gl_Position));
#ifdef CARD
    state.w = 1.0;
#endif
    // A ship is a small model made large, and so is its grain.
    float fineness = roll_spread_shade.w * min(1.0, 2.0 / shoulder_radius.w);
    vec3 carved = position_limb.xyz * fineness + fract(tilt_state.z);
    float sunny = 1.0 - roll_spread_shade.z, hidden = misted(gl_Position.w);
#ifdef PLAIN
    vec3 color = shade(albedo, n, p, normal_open.w, state, vec4(own_glow.rgb, sunny));
    paint_opacity = vec4(mix(develop(color), mist, hidden), team_opacity.a);
    float level = (0.5 + 0.45 * saturate(dot(n, SUN))) * normal_open.w * (1.0 - 0.55 * state.z);
    wood_worn = vec4(mix(sqrt(LIMEWOOD) * level + 0.5 * own_glow.rgb, mist, hidden), surface.w);
    grain_at = vec3((carved.xy + carved.z * vec2(0.55, -0.8)) * 0.6, 0.22 + 0.38 * color_bare.a);
    grain_at.z *= 1.0 - hidden;
#else
    albedo_open = vec4(albedo, normal_open.w);
    world_worn = vec4(p, surface.w);
    normal_bare = vec4(n, color_bare.a);
    glow_opacity = vec4(own_glow.rgb, team_opacity.a);
    finish = state;
    local_sunny = vec4(carved * 0.6, sunny);
    local_normal_mist = vec4(normal_open.xyz, hidden);
#endif
#endif
}

#else

// How much wood shows through the paint: much on edges, and a fleck here and there.
float rubbed(vec4 grain, float worn)
{
    return 0.7 * ramp(0.9, 0.98, grain.b + 0.3 * (grain.g - 0.5) + 0.42 * worn);
}

void main()
{
#if defined(DEPTH)
    pixel = vec4(0.0);
#elif defined(PLAIN)
    vec4 grain = texture(wood_map, grain_at.xy);
    vec3 color = mix(paint_opacity.rgb, wood_worn.rgb, rubbed(grain, wood_worn.a));
    pixel = vec4(color * mix(1.0, wood_tone(grain), grain_at.z), 1.0) * paint_opacity.a;
#else
    vec3 local = local_sunny.xyz, facing = local_normal_mist.xyz * local_normal_mist.xyz;
    facing *= facing;
    vec4 grain = (texture(wood_map, local.zy) * facing.x + texture(wood_map, local.xz) * facing.y +
                  texture(wood_map, local.xy) * facing.z) / (facing.x + facing.y + facing.z + 1e-6);
    float wooden = 1.0 - max(finish.x, finish.y);
    vec3 albedo = mix(albedo_open.rgb, LIMEWOOD, rubbed(grain, world_worn.w) * wooden);
    albedo *= mix(1.0, wood_tone(grain), 0.2 + 0.5 * wooden + 0.45 * normal_bare.w);
    vec3 color = shade(albedo, normalize(normal_bare.xyz), world_worn.xyz, saturate(albedo_open.w),
                       finish, vec4(glow_opacity.rgb, local_sunny.w));
    pixel = vec4(mix(develop(color), mist, local_normal_mist.w), 1.0) * glow_opacity.a;
#endif
}
#endif
