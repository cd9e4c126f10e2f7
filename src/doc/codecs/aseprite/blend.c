#include "doc/codecs/aseprite/blend.h"

#include <math.h>

/* In the modes that work on each channel alone, `b` is the backdrop and `s` the source. */

int
nf_ase_multiply (int a, int b)
{
  const int product = a * b + 128;

  return (product + (product >> 8)) >> 8;
}

static int
divide (int b, int s)
{
  return b == 0 ? 0 : b >= s ? 255 : (b * 255 + s / 2) / s;
}

static int
screen (int b, int s)
{
  return b + s - nf_ase_multiply (b, s);
}

static int
hard_light (int b, int s)
{
  return s < 128 ? nf_ase_multiply (b, 2 * s) : screen (b, 2 * s - 255);
}

static int
soft_light (double b, double s)
{
  const double bright = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : sqrt (b);

  return (int) lround (255 * (b + (2 * s - 1) * (s <= 0.5 ? b * (1 - b) : bright - b)));
}

static int
mix_channel (NfAseMode mode, int b, int s)
{
  switch (mode)
    {
    case NF_ASE_MULTIPLY:
      return nf_ase_multiply (b, s);
    case NF_ASE_SCREEN:
      return screen (b, s);
    case NF_ASE_OVERLAY:
      return hard_light (s, b);
    case NF_ASE_DARKEN:
      return MIN (b, s);
    case NF_ASE_LIGHTEN:
      return MAX (b, s);
    case NF_ASE_DODGE:
      return divide (b, 255 - s);
    case NF_ASE_BURN:
      return 255 - divide (255 - b, s);
    case NF_ASE_HARD_LIGHT:
      return hard_light (b, s);
    case NF_ASE_SOFT_LIGHT:
      return soft_light (b / 255.0, s / 255.0);
    case NF_ASE_DIFFERENCE:
      return ABS (b - s);
    case NF_ASE_EXCLUSION:
      return b + s - 2 * nf_ase_multiply (b, s);
    case NF_ASE_ADDITION:
      return MIN (b + s, 255);
    case NF_ASE_SUBTRACT:
      return MAX (b - s, 0);
    case NF_ASE_DIVIDE:
      return divide (b, s);
    default:
      return s;
    }
}

/* Red, green and blue, from 0 to 1. */
typedef struct
{
  double c[3];
} Rgb;

static Rgb
to_rgb (NfColor color)
{
  return (Rgb){ { color.r / 255.0, color.g / 255.0, color.b / 255.0 } };
}

static double
get_lowest (Rgb rgb)
{
  return MIN (rgb.c[0], MIN (rgb.c[1], rgb.c[2]));
}

static double
get_highest (Rgb rgb)
{
  return MAX (rgb.c[0], MAX (rgb.c[1], rgb.c[2]));
}

static double
get_luminosity (Rgb rgb)
{
  return 0.3 * rgb.c[0] + 0.59 * rgb.c[1] + 0.11 * rgb.c[2];
}

/* Where two neighbouring channels tie for lowest, Aseprite has long lost the first of them in its
 * sorting, and left it unchanged. Its latest code does not, but a file gives no version, and most
 * art was drawn to the old result. */
static int
find_lost_channel (Rgb rgb)
{
  for (int i = 0; i < 2; i++)
    if (rgb.c[i] == rgb.c[i + 1] && rgb.c[i] == get_lowest (rgb))
      return i;
  return -1;
}

static Rgb
with_saturation_of (Rgb rgb, Rgb model)
{
  const double lowest = get_lowest (rgb);
  const double range = get_highest (rgb) - lowest;
  const double saturation = get_highest (model) - get_lowest (model);
  const int lost = find_lost_channel (rgb);

  for (int i = 0; i < 3; i++)
    if (i != lost)
      rgb.c[i] = range > 0 ? (rgb.c[i] - lowest) * saturation / range : 0;
  return rgb;
}

static NfColor
with_luminosity_of (Rgb rgb, Rgb model)
{
  const double target = get_luminosity (model);
  const double shift = target - get_luminosity (rgb);
  const double lowest = get_lowest (rgb) + shift;
  const double highest = get_highest (rgb) + shift;
  double squeeze = 1;
  guint8 channels[3];

  if (lowest < 0 && target > lowest)
    squeeze *= target / (target - lowest);
  if (highest > 1 && target < highest)
    squeeze *= (1 - target) / (highest - target);
  for (int i = 0; i < 3; i++)
    channels[i] = (guint8) (255 * CLAMP (target + (rgb.c[i] + shift - target) * squeeze, 0, 1));
  return (NfColor){ channels[0], channels[1], channels[2] };
}

/* The colour that `mode` makes of two opaque ones. */
static NfColor
mix_colors (NfAseMode mode, NfColor b, NfColor s)
{
  switch (mode)
    {
    case NF_ASE_HUE:
      return with_luminosity_of (with_saturation_of (to_rgb (s), to_rgb (b)), to_rgb (b));
    case NF_ASE_SATURATION:
      return with_luminosity_of (with_saturation_of (to_rgb (b), to_rgb (s)), to_rgb (b));
    case NF_ASE_COLOR:
      return with_luminosity_of (to_rgb (s), to_rgb (b));
    case NF_ASE_LUMINOSITY:
      return with_luminosity_of (to_rgb (b), to_rgb (s));
    default:
      return (NfColor){ mix_channel (mode, b.r, s.r), mix_channel (mode, b.g, s.g),
                        mix_channel (mode, b.b, s.b) };
    }
}

/* The colour of `s`, at `alpha`, over `b`. One of the two must show. */
static NfColor
over (NfColor b, NfColor s, int alpha)
{
  const int total = alpha + b.a - nf_ase_multiply (b.a, alpha);

  return (NfColor){ b.r + (s.r - b.r) * alpha / total, b.g + (s.g - b.g) * alpha / total,
                    b.b + (s.b - b.b) * alpha / total, total };
}

/* Between two colours of the same alpha. */
static NfColor
fade (NfColor from, NfColor to, int amount)
{
  return (NfColor){ from.r + nf_ase_multiply (to.r - from.r, amount),
                    from.g + nf_ase_multiply (to.g - from.g, amount),
                    from.b + nf_ase_multiply (to.b - from.b, amount), from.a };
}

/* A mode takes effect as far as the backdrop is opaque. */
static NfColor
blend_pixel (NfColor b, NfColor s, NfAseMode mode, int alpha)
{
  NfColor mixed;

  if (b.a == 0 || (alpha == 255 && mode == NF_ASE_NORMAL))
    return (NfColor){ s.r, s.g, s.b, alpha };
  if (mode == NF_ASE_NORMAL)
    return over (b, s, alpha);
  mixed = over (b, mix_colors (mode, b, s), alpha);
  return fade (fade (over (b, s, alpha), mixed, b.a), mixed, nf_ase_multiply (b.a, alpha));
}

void
nf_ase_blend (NfColor *backdrop, const NfColor *source, int count, NfAseMode mode, int opacity)
{
  for (int i = 0; i < count; i++)
    {
      const int alpha = nf_ase_multiply (source[i].a, opacity);

      if (alpha > 0)
        backdrop[i] = blend_pixel (backdrop[i], source[i], mode, alpha);
    }
}
