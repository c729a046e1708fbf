// The table, lights and materials for pictures.py, which adds the console. z is up.
#version 3.7;
global_settings {
    assumed_gamma 1
    radiosity { count 200 error_bound 0.6 recursion_limit 1 pretrace_end 0.008 brightness 0.6 }
}
background { rgb 0.9 }
plane { z, -0.01 pigment { srgb <0.55, 0.76, 0.72> } finish { diffuse 0.75 } }
light_source {
    <-260, 160, 600> rgb 0.85
    area_light 160 * x, 160 * y, 7, 7 adaptive 1 jitter circular orient
}
light_source { <-100, -600, 250> rgb 0.25 shadowless }

#macro Camera(Eye, Aim)
    camera { location Eye sky z right -x up y angle 21 look_at Aim }
#end

#macro Plastic(Colour)
    pigment { srgb Colour } finish { diffuse 0.75 specular 0.2 roughness 0.03 }
#end

#macro Glass(Middle, Size)
    box { -Size / 2 - 2, Size / 2 + <2, 2, 0.01> translate Middle pigment { rgb 0.002 } }
#end

#macro Picture(File, Middle, Size, Glow)
    box {
        0, <1, 1, 0.03>
        pigment { image_map { png File interpolate 2 } }
        finish { diffuse 0.75 * (1 - Glow) emission Glow }
        translate <-0.5, -0.5, 0> scale <Size.x, Size.y, 1> translate Middle
    }
#end
