// A small planet: its crust, its stones, the marks on its ground, and its sky. Meshes are in the
// planet's space, and colours are as the screen shows them.

uniform vec4 vantage[3]; // Rows, from the planet's space to the picture's.
uniform sampler2D painting_map; // Slope along u and v, tone, and how late an accent covers it.

#define RADIUS (-vantage[1].w)

#if defined(CRUST) || defined(STONE)
BETWEEN vec4 color_inside, accent_cover, at_slope;
BETWEEN vec4 state; // The light on its rim, its heat, the mist, and its height.
#if SHADOW_TAPS > 0
BETWEEN vec4 world_sunny;
#endif
#elif defined(SKIRT)
BETWEEN float dark;
#elif defined(DOME) || defined(ORB)
uniform vec4 air; // How far below the level the horizon is, and how far above that the air glows.
BETWEEN vec4 tint;
BETWEEN vec3 at;
#elif defined(POWER)
uniform vec4 power[25]; // The team's colour and how many plants follow, each with its range.
BETWEEN vec3 ground;
flat BETWEEN vec4 ranges[3]; // The deepest at the plate's middle. A loop over all would be slow.
#elif defined(RING)
// Its axes, with its radius and half of the mesh's width; and its tint.
uniform vec4 ring[4];
BETWEEN vec3 ground, world; // The first is from its middle, on its axes.
#endif

// What a level or slanting face gets, in the sun or out of it.
vec3 lit(float upward, float sunny)
{
    return 0.88 * sqrt(mix(BOUNCE, SKYLIGHT, upward * 0.4 + 0.6) * 1.25 + SUNLIGHT * sunny * 0.82);
}

#ifdef VERTEX
layout(location = 0) in vec4 position_inside;
layout(location = 1) in vec4 normal_heat;
layout(location = 2) in vec4 color_u;
layout(location = 3) in vec4 accent_v;
layout(location = 4) in vec4 across_cover;

vec3 turned(vec3 v)
{
    return v * mat3(vantage[0].xyz, vantage[1].xyz, vantage[2].xyz);
}

vec3 unturned(vec3 v)
{
    return mat3(vantage[0].xyz, vantage[1].xyz, vantage[2].xyz) * v;
}

vec3 placed(vec3 point)
{
    return turned(point) - vec3(0.0, RADIUS, 0.0);
}

#if defined(CRUST) || defined(STONE)
void main()
{
    vec3 p = placed(position_inside.xyz), up = turned(normalize(position_inside.xyz));
    gl_Position = to_clip * vec4(p, 1.0);
    float hidden = misted(gl_Position.w);
#ifdef CRUST
    vec3 n = up;
    float rim = 0.55 * dot(turned(normal_heat.xyz), SUN) + 0.04;
    float grazing = 1.0 - saturate(dot(up, normalize(eye - p)));
    grazing *= grazing;
    hidden = max(hidden, 0.3 * grazing * grazing * grazing * ramp(4.0, 24.0, gl_Position.w));
#else
    vec3 n = turned(normal_heat.xyz);
    float rim = 0.34;
#endif
    float sunny = saturate(dot(n, SUN));
    // Faces in the shade differ by the way that they look, so that corners show.
    vec3 light = lit(dot(n, up), sunny) * (1.0 + 0.07 * n.z + 0.05 * n.x) * (1.0 - hidden);
    vec3 across = turned(across_cover.xyz), lamp_way = normalize(SUN + 0.6 * up);
    color_inside = vec4(color_u.rgb * light, position_inside.w);
    accent_cover = vec4(accent_v.rgb * light, across_cover.w);
    at_slope = vec4(color_u.w, accent_v.w, dot(across, lamp_way), dot(cross(n, across), lamp_way));
    float throb = 0.9 + 0.1 * sin(seconds * 1.3 + dot(position_inside.xyz, vec3(0.5, 0.7, 0.6)));
    state = vec4(rim, normal_heat.w * throb, hidden, length(position_inside.xyz) - RADIUS);
#if SHADOW_TAPS > 0
    world_sunny = vec4(p + n * (0.05 + 0.003 * gl_Position.w), sunny);
#endif
}

#elif defined(SKIRT)
// With no shadow map it is drawn out away from the sun, by the height of what stands in it.
void main()
{
    vec3 point = position_inside.xyz;
#if SHADOW_TAPS == 0
    vec3 away = unturned(vec3(-SUN.x, 0.0, -SUN.z));
    point += away * across_cover.w * smoothstep(-0.1, 0.45, dot(normal_heat.xyz, away));
#endif
    gl_Position = to_clip * vec4(placed(normalize(point) * RADIUS), 1.0);
    dark = position_inside.w;
}

#elif defined(DOME)
void main()
{
    float share = position_inside.w;
    float above = (air.x + 1.5908) * share * share * (0.3 + 0.7 * share) - 0.02;
    vec3 way = position_inside.xyz * cos(above - air.x) + vec3(0.0, sin(above - air.x), 0.0);
    gl_Position = (to_clip * vec4(way, 0.0)).xyww;
    gl_Position.z *= 0.9999999;
    vec3 bearing = unturned(way);
    float height = max(above, 0.0) / air.y, sunward = dot(position_inside.xyz, SUN);
    float north = smoothstep(-0.7, 0.7, vantage[1].y + 0.5 * bearing.y);
    vec3 low = mix(vec3(0.86, 0.52, 0.48), vec3(0.47, 0.68, 0.72), north);
    vec3 high = mix(vec3(0.36, 0.24, 0.44), vec3(0.16, 0.33, 0.55), north);
    vec3 color = mix(vec3(0.055, 0.06, 0.15), high, exp(-1.7 * height * height));
    color = mix(color, low, exp(-height * (4.2 - 1.5 * sunward)) * ramp(-0.6, 0.1, height));
    color = mix(color, mist, exp(-height * (13.0 - 8.0 * sunward)));
    tint = vec4(color, exp(-11.0 * bearing.z * bearing.z) * smoothstep(0.1, 0.8, height));
    at = vec3(bearing.xy * (0.42 + 0.5 * bearing.z), 0.0);
}

#elif defined(ORB)
void main()
{
    vec3 way = turned(position_inside.xyz), n = turned(normal_heat.xyz);
    gl_Position = to_clip * vec4(eye + way, 1.0);
    float height = (asin(normalize(way).y) + air.x) / air.y;
    float facing = dot(n, normalize(SUN - 0.7 * normalize(way))) + 0.6 - 0.6 * dot(n, n);
    float sunny = smoothstep(-0.5, 0.8, facing);
    float clear = across_cover.w * (0.25 + 0.7 * smoothstep(0.0, 0.4, height));
    tint = vec4(color_u.rgb * mix(vec3(0.22, 0.24, 0.44), vec3(1.1), sunny), 1.0) * clear;
    at = vec3(color_u.w, accent_v.w, 0.0);
}

#elif defined(RING)
void main()
{
    // From the straight distance over the ground to the angle at the planet's middle.
    float chord = ring[0].w - position_inside.w * ring[1].w;
    float angle = 2.0 * asin(min(chord / (2.0 * RADIUS), 1.0));
    ground = (position_inside.xyz * sin(angle) + vec3(0.0, cos(angle) - 1.0, 0.0)) * RADIUS;
    world = placed(mat3(ring[0].xyz, ring[1].xyz, ring[2].xyz) * (ground + vec3(0.0, RADIUS, 0.0)));
    gl_Position = to_clip * vec4(world, 1.0);
}

#else
void main()
{
    gl_Position = to_clip * vec4(placed(position_inside.xyz), 1.0);
#ifdef POWER
    ground = position_inside.xyz;
    vec4 first = power[1], second = first, third = first;
    vec3 depths = vec3(-1e4);
    for (int i = 1; i <= int(power[0].w); i++) {
        vec4 range = power[i];
        float depth = range.w - distance(ground, range.xyz);
        third = depth > depths.y ? second : depth > depths.z ? range : third;
        second = depth > depths.x ? first : depth > depths.y ? range : second;
        first = depth > depths.x ? range : first;
        depths = max(depths, min(vec3(depth), vec3(depth, depths.xy)));
    }
    ranges = vec4[3](first, second, third);
#endif
}
#endif

#else

// How much of a pixel is on a line of that half width, where `off` changes by `blur` in a pixel.
float stroke(float off, float half_width, float blur)
{
    return saturate((half_width - abs(off)) / blur + 0.5) * saturate(2.0 * half_width / blur + 0.3);
}

#if defined(CRUST) || defined(STONE)
void main()
{
    vec4 marks = texture(painting_map, at_slope.xy, -0.6);
    float blur = fwidth(color_inside.w) + 0.004, near = saturate(0.07 / blur);
    float covered = saturate((accent_cover.w - marks.a) * 9.0 + 0.5);
    float tone = 0.5 + marks.b + dot(marks.rg - 0.5, at_slope.zw) * 0.85;
#ifdef CRUST
    float inside = color_inside.w + (marks.a - 0.5) * 0.13;
    tone += state.x * ramp(0.13, 0.03, inside) * near * (1.0 - 0.6 * covered);
#else
    float inside = color_inside.w + (marks.a - 0.5) * 0.03;
    tone += state.x * ramp(0.11, 0.05, inside + (marks.a - 0.5) * 0.12) * near;
    tone *= 0.68 + 0.32 * ramp(-0.1, 1.0, state.w);
#endif
    vec3 color = mix(color_inside.rgb, accent_cover.rgb, covered) * tone;
#if SHADOW_TAPS > 0
    color *= mix(1.0, wood_tone(texture(wood_map, at_slope.xy * 3.0)), 0.3);
    color *= mix(lit(0.6, 0.0) / lit(0.6, world_sunny.w), vec3(1.0), sunshine(world_sunny.xyz));
#endif
    float heat = state.y, joint = saturate(0.5 - inside / blur) * max(near, 0.6 * heat);
    vec3 lava = vec3(1.25, (0.05 + 0.7 * marks.b - 2.8 * max(inside, -0.16)) * heat, 0.1 * heat);
    color += vec3(0.42, 0.09, 0.0) * heat * heat * ramp(0.4, -0.05, inside);
    color = mix(color, mix(color * vec3(0.42, 0.36, 0.38), lava, heat), joint);
    pixel = vec4(color + mist * state.z, 1.0);
}

#elif defined(SKIRT)
void main()
{
    float strength = SHADOW_TAPS == 0 ? 1.1 - 0.6 * dark : 0.42;
    pixel = vec4(0.04, 0.03, 0.09, 1.0) * dark * dark * strength;
}

#elif defined(DOME)
void main()
{
    float cloud = saturate(textureLod(painting_map, at.xy, 2.0).a * 1.3 - 0.2) * tint.a;
    pixel = vec4(tint.rgb + cloud * (vec3(0.1, 0.08, 0.17) + cloud * vec3(0.2, 0.13, 0.06)), 1.0);
}

#elif defined(ORB)
void main()
{
    pixel = vec4(tint.rgb * (0.5 + textureLod(painting_map, at.xy, 1.0).b), tint.a);
}

#elif defined(POWER)
void main()
{
    float depth = max(ranges[0].w - distance(ground, ranges[0].xyz),
                      max(ranges[1].w - distance(ground, ranges[1].xyz),
                          ranges[2].w - distance(ground, ranges[2].xyz)));
    float blur = fwidth(depth) + 0.002, fringe = ramp(4.0, 0.0, depth);
    float within = saturate(depth / blur + 0.5);
    vec3 color = power[0].rgb * 0.9 + 0.1;
    // Ripples run out to the edge, and so show which way it lies.
    float ripple = 1.0 - fract(depth * 0.4 + seconds * (100.0 / 628.3185));
    ripple *= ripple * ripple * saturate((1.0 - ripple) * 2.5 / blur) * saturate(0.5 / blur);
    pixel = vec4(color * 1.15, 0.85) * (0.14 + 0.55 * fringe * fringe) * within;
    pixel += vec4(color * 0.8 + 0.3, 0.8) * 0.36 * ripple * ripple * within;
    float edge = within * saturate((0.22 - depth) / blur + 1.5);
    pixel = mix(pixel, vec4(color * 0.4 + 0.75, 1.0), edge);
}

#elif defined(RING)
void main()
{
    float off = length(ground) - ring[0].w, blur = fwidth(off) + 0.002;
    float angle = atan(ground.x, ground.z), smear = length(fwidth(ground.xz)) + 0.002;
#if defined(PAD)
    // Painted boards between brass rims, with a chevron on each that points outwards.
    float along = (fract(angle * (24.0 / 6.2831853)) - 0.5) * ring[0].w * (6.2831853 / 24.0);
    vec4 marks = texture(painting_map, ground.xz * 0.22, -0.6);
    float edge = abs(off) - ring[3].w;
    float worn = 0.7 * ramp(0.74, 0.8, marks.a);
    vec3 color = mix(ring[3].rgb * 0.88 + 0.06, vec3(0.74, 0.58, 0.38), worn);
    color = mix(color, vec3(0.95, 0.9, 0.78),
                stroke(off + abs(along) - 0.25, 0.14, smear) * stroke(along, 0.45, smear));
    color *= 1.0 - 0.45 * stroke(abs(along) - ring[0].w * (3.1415927 / 24.0), 0.025, smear);
    color = mix(color, vec3(0.86, 0.68, 0.33), saturate((edge + 0.16) / blur + 0.5));
    color *= (0.5 + marks.b) * (1.0 - 0.45 * stroke(edge + 0.16, 0.02, blur));
    pixel = mix(vec4(0.0, 0.0, 0.0, 0.45 * ramp(0.22, 0.0, edge)),
                vec4(color * lit(1.0, SUN.y * sunshine(world)), 1.0), saturate(0.5 - edge / blur));
#elif defined(HEAT)
    float glow = ramp(-ring[1].w, 0.0, off) * saturate(0.5 - off / blur);
    pixel = vec4(ring[3].rgb, 0.4) * glow * glow * (0.5 + 0.08 * sin(seconds * 2.0));
    pixel += vec4(1.0, 0.62, 0.2, 0.8) * stroke(off + 0.06, 0.06, blur) * 0.8;
#else
    float dashes = floor(ring[0].w * 3.0) + 4.0;
    float along = (fract(angle * dashes / 6.2831853) - 0.5) * ring[0].w * 6.2831853 / dashes;
    float glow = ramp(-ring[1].w, 0.0, off) * saturate(0.5 - off / blur);
    float width = max(0.09, min(blur, 0.4 * ring[1].w));
    float line = stroke(off, width, blur) * stroke(along, 0.7, smear);
    pixel = vec4(ring[3].rgb, 0.9) * max(0.4 * glow * glow, line) * ring[3].w;
#endif
}

#else
void main()
{
    pixel = vec4(0.0);
}
#endif
#endif
