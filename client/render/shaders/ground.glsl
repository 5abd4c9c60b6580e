// The board, as triangles between the centres of three tiles. A vec3 here holds one number for
// each of them. The nearest tile has the greatest weight, and half the difference of two weights
// is the distance to the edge between those tiles, so edges and borders join up by themselves.

BETWEEN vec3 weight, world;
BETWEEN vec2 lamp_pixels; // The lamp's share, and pixels per tile.
flat BETWEEN vec3 sunward, shown, lit, rim;
#ifdef BLANK
BETWEEN vec3 plank_u, plank_v;
flat BETWEEN vec3 plank_tone;
#endif
#ifdef LAND
flat BETWEEN mat3 paints;
flat BETWEEN vec3 heights;
#endif
#ifdef CLAIM
flat BETWEEN mat3 teams;
flat BETWEEN vec3 owners, claims, kinship;
#endif
#ifdef WATER
flat BETWEEN vec3 liquid;
#endif
#ifdef RANGE
flat BETWEEN vec3 ranged;
#endif

float sum(vec3 each)
{
    return each.x + each.y + each.z;
}

// Tiles are level until their neighbour's weight passes this.
const float PLATEAU = 0.22;

#ifdef VERTEX
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 place[3]; // x, height, z, a random number
layout(location = 4) in vec4 paint[3]; // colour, liquid
layout(location = 7) in vec4 team[3];  // colour, owner
layout(location = 10) in vec4 state[3]; // shown, lit, claim, kinship
layout(location = 13) in vec4 extra[3]; // in range, off the board, the way that its grain runs

#define EACH(array, member) vec3(array[0].member, array[1].member, array[2].member)

void main()
{
    weight = corner.xyz;
    vec3 xs = EACH(place, x), zs = EACH(place, z), level = max(weight - PLATEAU, 0.0);
    world = vec3(dot(weight, xs), dot(level, EACH(place, y)) / sum(level), dot(weight, zs));
    gl_Position = to_clip * vec4(world, 1.0);
    lamp_pixels = vec2(lamp(gl_Position), 0.75 * focal_pixels / gl_Position.w);
    sunward = (xs - sum(xs) / 3.0) * SUN.x + (zs - sum(zs) / 3.0) * SUN.z;
    shown = EACH(state, x);
    lit = EACH(state, y);
    rim = EACH(extra, y);
#ifdef BLANK
    vec3 chance = EACH(place, w), c = EACH(extra, z), s = EACH(extra, w);
    plank_u = (world.x * c + world.z * s) * 0.3 + chance * 17.0;
    plank_v = (world.z * c - world.x * s) * 0.3 + chance * 41.0;
    plank_tone = chance;
#endif
#ifdef LAND
    paints = mat3(linear(paint[0].rgb), linear(paint[1].rgb), linear(paint[2].rgb));
    heights = EACH(place, y);
#endif
#ifdef CLAIM
    teams = mat3(linear(team[0].rgb), linear(team[1].rgb), linear(team[2].rgb));
    owners = EACH(team, w);
    claims = EACH(state, z);
    kinship = EACH(state, w);
#endif
#ifdef WATER
    liquid = EACH(paint, w);
#endif
#ifdef RANGE
    ranged = EACH(extra, x);
#endif
}

#else

struct Spot {
    vec3 nearest; // 1 for the tile that it is on.
    vec3 apart;   // The distance to each other tile.
    float edge;   // To the nearest of them.
    float bevel;  // How much that edge faces the sun.
};

struct Coat {
    vec3 albedo;
    float sun; // How squarely the sun meets it.
};

float least(vec3 each)
{
    return min(each.x, min(each.y, each.z));
}

// 1 within `width` of a line, with a smooth edge.
float within(float width, float away)
{
    return saturate((width - away) * lamp_pixels.y + 0.5);
}

// The distance to the nearest tile whose value differs from this one's.
float border(Spot spot, vec3 values)
{
    return least(spot.apart + 9.0 * step(abs(values - dot(spot.nearest, values)), vec3(0.01)));
}

Spot locate()
{
    Spot spot;
    float most = max(weight.x, max(weight.y, weight.z));
    spot.nearest.xy = step(most, weight.xy);
    spot.nearest.y *= 1.0 - spot.nearest.x;
    spot.nearest.z = 1.0 - spot.nearest.x - spot.nearest.y;
    spot.apart = (most - weight) * 0.5 + 9.0 * spot.nearest;
    spot.edge = least(spot.apart);
    spot.bevel = dot(step(spot.apart, vec3(spot.edge)) - spot.nearest, sunward);
    return spot;
}

#ifdef BLANK
// Bare blocks of walnut, each with its own grain, and a brass pin where three meet.
Coat blank(Spot spot)
{
    vec4 grain = texture(wood_map, vec2(dot(spot.nearest, plank_u), dot(spot.nearest, plank_v)));
    float beyond = dot(spot.nearest, rim), inlaid = 1.0 - beyond;
    float pale = dot(spot.nearest, plank_tone), gap = within(0.008, spot.edge) * inlaid;
    vec3 wood = mix(vec3(0.062, 0.033, 0.019), vec3(0.105, 0.059, 0.031), pale);
    wood *= wood_tone(grain) * (1.0 - 0.6 * beyond) * (1.0 - 0.72 * gap);
    float sun = SUN.y + 1.25 * spot.bevel * within(0.034, spot.edge) * inlaid;

    vec3 off = weight - 1.0 / 3.0;
    float pin = saturate((0.0017 - dot(off, off)) * 14.0 * lamp_pixels.y) * step(sum(rim), 2.5);
    sun = mix(sun, SUN.y + 38.0 * dot(off, sunward), pin);
    return Coat(mix(wood, vec3(0.27, 0.17, 0.055), pin), sun);
}
#endif

#ifdef WATER
Coat flood(Coat land, vec3 share, vec4 clouds, vec4 chisel, float awake)
{
    float wet = dot(share, liquid), time = seconds * step(0.5, awake);
    vec3 water = paints * (share * liquid) / max(wet, 1e-4);
    float swell = sin(time * 1.3 + clouds.a * 24.0 + clouds.r * 5.0);
    float shore = wet - 0.42 + 0.025 * swell;
    float depth = ramp(0.0, 0.6, shore);
    water = mix(water * vec3(1.5, 2.1, 1.6) + 0.02, water * 0.8, depth * (2.0 - depth));

    float ripple = sin(time * 1.9 + chisel.b * 19.0 + 4.0 * chisel.g);
    water *= 1.0 + 0.1 * ripple + 0.07 * swell;
    float glint = ramp(0.9, 1.0, ripple) * ramp(0.62, 0.75, chisel.g) * ramp(0.2, 0.9, swell);
    float wave = ramp(0.72, 0.95, sin(shore * 21.0 + time * 1.6 + clouds.g * 6.0)) * (1.0 - depth);
    float foam = max(ramp(0.11, 0.05, shore), 0.4 * wave + 0.5 * glint * awake);
    water = mix(water, vec3(0.74, 0.80, 0.80), foam);

    vec3 beach = mix(land.albedo, vec3(0.50, 0.38, 0.20), 0.85 * ramp(0.1, 0.24, wet));
    beach *= 1.0 - 0.4 * ramp(0.3, 0.42, wet);
    float under = ramp(0.0, 0.025, shore);
    return Coat(mix(beach, water, under), mix(land.sun, SUN.y, under));
}
#endif

#ifdef LAND
// Carved and painted ground. Clouds push each terrain's edge about.
Coat land(vec4 clouds, vec4 chisel, float awake)
{
    vec3 known = max(weight, 0.0) * (shown + 1e-3) * (0.3 + clouds.rgb + 0.12 * chisel.b);
    vec3 soft = known * known;
    soft /= sum(soft);
    vec3 sharp = soft * soft;
    sharp *= sharp;
#ifdef WATER
    sharp = (sharp + 1e-3 * soft) * (1.001 - liquid);
#endif
    vec3 albedo = paints * (sharp / sum(sharp));
    albedo *= mix(vec3(0.66, 0.82, 0.86), vec3(1.24, 1.08, 0.84), clouds.a);
    albedo *= 0.66 + 0.13 * chisel.b + 0.12 * chisel.a;

    vec3 rise = heights - dot(soft, heights);
    float slope = 13.0 * dot(rise * soft, sunward);
    albedo *= 1.0 - min(5.0 * dot(abs(rise), soft), 0.4) + 1.2 * dot(soft, heights);
    Coat coat = Coat(albedo, SUN.y - slope + 0.27 * (chisel.r + chisel.g - 1.0));
#ifdef WATER
    coat = flood(coat, soft, clouds, chisel, awake);
#endif
    return coat;
}
#endif

#ifdef CLAIM
// A team's wash and border. One's own has an ivory line inside it, and an ally's is hatched.
// The fog darkens these but leaves their hue, since they are the score.
vec3 claimed(vec3 albedo, Spot spot, float bright)
{
    vec3 team = teams * spot.nearest * bright;
    float claim = dot(spot.nearest, claims), kin = dot(spot.nearest, kinship);
    float away = border(spot, owners) + 0.1 * (1.0 - claim);
    float own = step(1.5, kin), ally = step(0.5, kin) - own;
    float hatch = ally * within(0.022, abs(fract((world.x + world.z) * 4.0) - 0.5) * 0.18);
    float fringe = ramp(0.25, 0.04, away);
    float wash = 0.23 + 0.44 * fringe * fringe + 0.36 * hatch;
    wash += 0.5 * within(0.016, spot.edge);
    albedo = mix(albedo, team * (0.55 + albedo.g), min(wash, 0.85) * claim);
    vec3 piping = mix(team * 0.2, vec3(0.85, 0.8, 0.66) * bright, own);
    albedo = mix(albedo, piping, within(0.078, away) * claim);
    albedo = mix(albedo, team, within(0.06, away) * claim);
    return albedo * (1.0 - 0.6 * within(0.009, away));
}
#endif

void main()
{
    Spot spot = locate();
#ifdef LAND
    vec4 clouds = texture(cloud_map, world.xz * 0.117);
    vec4 chisel = texture(chisel_map, mat2(0.27, 0.13, -0.13, 0.27) * world.xz);
    float awake = dot(weight, lit) / (dot(weight, shown) + 1e-3) * (0.55 + 0.9 * clouds.g);
    awake = smoothstep(0.08, 0.62, awake);
    Coat coat = land(clouds, chisel, awake);
    coat.albedo *= 1.0 - 0.3 * within(0.007, spot.edge);
    coat.sun += 0.2 * spot.bevel * within(0.025, spot.edge);
coat.albedo = dimmed(coat.albedo, 1.0 - awake);
#ifdef CLAIM
    coat.albedo = claimed(coat.albedo, spot, 0.3 + 0.7 * awake);
#endif
#ifdef BLANK
    // At the border the gouge has cut down to pale wood, and the paint has not caught up.
    Coat bare = blank(spot);
    vec3 pull = weight * weight;
    float reach = dot(pull, shown) / sum(pull) * (0.5 + clouds.b) * (1.0 - dot(spot.nearest, rim));
    float inland = 1.0 - within(0.012, border(spot, rim));
    float cut = ramp(0.05, 0.085, reach * (0.35 + 0.9 * chisel.b)) * inland;
    float painted = ramp(0.2, 0.36, reach * (0.55 + 0.9 * chisel.a)) * inland;
    vec3 pale = vec3(0.34, 0.21, 0.10) * (0.45 + 0.3 * chisel.b + 1.2 * reach);
    pale = dimmed(pale, 0.9 - 0.9 * awake);
    float gouged = SUN.y + 0.7 * (chisel.r + chisel.g - 1.0);
    bare = Coat(mix(bare.albedo, pale, cut), mix(bare.sun, gouged, cut));
    coat = Coat(mix(bare.albedo, coat.albedo, painted), mix(bare.sun, coat.sun, painted));
#endif
#else
    Coat coat = blank(spot);
#endif
    vec3 light = SUNLIGHT * max(coat.sun, 0.0) * sunshine(world) + SKYLIGHT;
    vec3 color = coat.albedo * light * lamp_pixels.x;
#ifdef RANGE
    float away = border(spot, ranged), halo = ramp(0.2, 0.0, away) * dot(spot.nearest, ranged);
    float dash = saturate(cos(least(weight) * 56.55 + 3.14) * 3.0 + 2.2);
    color = mix(color, vec3(2.4, 1.5, 0.45), max(dash * within(0.015, away), 0.2 * halo * halo));
#endif
    pixel = vec4(develop(color), 1.0);
}
#endif
