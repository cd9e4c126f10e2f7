#include "app/controls/color.h"

#include <math.h>

GdkRGBA
nf_color_to_rgba (NfColor color)
{
  return (GdkRGBA){ color.r / 255.f, color.g / 255.f, color.b / 255.f, color.a / 255.f };
}

NfColor
nf_color_from_rgba (const GdkRGBA *rgba)
{
  return (NfColor){ lroundf (rgba->red * 255), lroundf (rgba->green * 255),
                    lroundf (rgba->blue * 255), lroundf (rgba->alpha * 255) };
}

NfColor
nf_color_with_alpha (NfColor color, guint8 alpha)
{
  color.a = alpha;
  return color;
}

NfColor
nf_color_contrasting (NfColor color)
{
  return 3 * color.r + 6 * color.g + color.b > 10 * 140 ? (NfColor){ 0, 0, 0, 255 } : NF_WHITE;
}
