#include "doc/detect/art.h"

#include <math.h>

#include "doc/image/measure.h"

static const NfColor clear = { 0 };

NfImage *
art_from_rows (const char *const *rows)
{
  NfImage *image = nf_image_new (strlen (rows[0]), g_strv_length ((char **) rows), NULL);

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        const char c = rows[y][x];

        g_assert_cmpint (c, !=, '\0');
        *nf_image_at (image, x, y) = c == '.'   ? clear
                                     : c == ',' ? (NfColor){ .a = 6 }
                                                : (NfColor){ c * 83, c * 151, c * 37, 255 };
      }
  return image;
}

void
art_fill (NfImage *image, NfRect rect, NfColor color)
{
  for (int y = rect.y; y < rect.y + rect.h; y++)
    for (int x = rect.x; x < rect.x + rect.w; x++)
      *nf_image_at (image, x, y) = color;
}

void
art_panel (NfImage *image, NfRect rect, int bevel, NfColor color)
{
  for (int y = 0; y < rect.h; y++)
    for (int x = 0; x < rect.w; x++)
      {
        const int dx = MIN (x, rect.w - 1 - x);
        const int dy = MIN (y, rect.h - 1 - y);
        const gboolean on_outline = dx == 0 || dy == 0 || dx + dy == bevel;

        if (dx + dy >= bevel)
          *nf_image_at (image, rect.x + x, rect.y + y) =
            on_outline ? (NfColor){ 20, 10, 30, 255 } : color;
      }
}

void
art_rounded (NfImage *image, NfRect rect, int radius, int shadow, NfColor color)
{
  for (int y = 0; y < rect.h; y++)
    for (int x = 0; x < rect.w; x++)
      {
        const double dx = MAX (0, shadow + radius - 0.5 - MIN (x, rect.w - 1 - x));
        const double dy = MAX (0, shadow + radius - 0.5 - MIN (y, rect.h - 1 - y));
        const double outside = hypot (dx, dy) - radius;
        const double cover = CLAMP (0.5 - outside, 0, 1);
        const double shade = shadow > 0 ? 0.3 * CLAMP (1 - outside / shadow, 0, 1) : 0;
        const double light = 0.2 + 0.8 * CLAMP (-1.5 - outside, 0, 1);

        *nf_image_at (image, rect.x + x, rect.y + y) =
          (NfColor){ (guint8) (color.r * light), (guint8) (color.g * light),
                     (guint8) (color.b * light), (guint8) (255 * MAX (cover, shade)) };
      }
}

NfImage *
art_slanted (int length, int height, NfColor color)
{
  NfImage *image = nf_image_new (length + height - 1, height, NULL);

  for (int y = 0; y < height; y++)
    art_fill (image, (NfRect){ height - 1 - y, y, length, 1 }, color);
  return image;
}

static guint8
jitter (int value, int amount, GRand *random)
{
  const int moved = value + g_rand_int_range (random, -amount, amount + 1);

  return CLAMP (moved, 0, 255);
}

void
art_add_grain (NfImage *image, int amount, GRand *random)
{
  for (int i = 0; i < image->width * image->height; i++)
    {
      const NfColor c = image->pixels[i];
      const int by = c.a == 0 ? 255 : amount;

      image->pixels[i] = (NfColor){ jitter (c.r, by, random), jitter (c.g, by, random),
                                    jitter (c.b, by, random), c.a };
    }
}

/* Fills `indices` with stretches that each stay put, cycle or climb. */
static void
random_indices (GRand *random, int *indices, int count, int limit)
{
  for (int i = 0; i < count;)
    {
      const int first = g_rand_int_range (random, 0, limit);
      const int period = g_rand_boolean (random) ? 1 : g_rand_int_range (random, 2, limit);
      const int length = g_rand_int_range (random, 1, count + 1);

      for (int k = 0; k < length && i < count; k++)
        indices[i++] = (first + k % period) % limit;
    }
}

NfImage *
art_random (GRand *random)
{
  enum
  {
    SIDE = 40,
    KINDS = 6
  };
  g_autoptr (NfImage) palette = test_noise (KINDS, KINDS, g_rand_int (random));
  const int side = g_rand_boolean (random) ? SIDE : 6;
  NfImage *image =
    nf_image_new (g_rand_int_range (random, 1, side), g_rand_int_range (random, 1, side), NULL);
  const int slope = g_rand_boolean (random) ? 0 : 4;
  int columns[SIDE] = { 0 };
  int rows[SIDE] = { 0 };

  art_fill (palette, (NfRect){ 0, 0, g_rand_int_range (random, 0, KINDS + 1), 1 }, clear);
  random_indices (random, columns, image->width, KINDS);
  random_indices (random, rows, image->height, KINDS);
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        *nf_image_at (image, x, y) = *nf_image_at (palette, columns[x], rows[y]);
        nf_image_at (image, x, y)->g = slope * y;
      }
  return image;
}

static int
least_common_multiple (int a, int b)
{
  return a % b == 0 ? a : a * least_common_multiple (b, a % b) / (a % b);
}

static int
random_middle (GRand *random, int a, int b)
{
  return MAX (2 * MAX (a, b), least_common_multiple (a, b)) + g_rand_int_range (random, 0, 25);
}

Frame
frame_random (GRand *random)
{
  const gboolean is_mixed = g_rand_int_range (random, 0, 3) == 0;
  Frame frame = { .motif = g_rand_int_range (random, 0, N_MOTIFS) };
  NfInsets *periods = &frame.periods;

  frame.seed = g_rand_int (random);
  frame.thickness = g_rand_int_range (random, 2, 7);
  frame.shadow = g_rand_boolean (random) ? 0 : g_rand_int_range (random, 1, 5);
  frame.grain = g_rand_boolean (random) ? 0 : g_rand_int_range (random, 1, 7);
  frame.hollow = g_rand_boolean (random);
  frame.corner.left = frame.thickness + g_rand_int_range (random, 0, 6);
  frame.corner.top = frame.thickness + g_rand_int_range (random, 0, 6);
  frame.corner.right = frame.thickness + g_rand_int_range (random, 0, 6);
  frame.corner.bottom = frame.thickness + g_rand_int_range (random, 0, 6);
  periods->top = g_rand_int_range (random, 2, 9);
  periods->left = g_rand_int_range (random, 2, 9);
  periods->bottom = is_mixed ? g_rand_int_range (random, 2, 9) : periods->top;
  periods->right = is_mixed ? g_rand_int_range (random, 2, 9) : periods->left;
  frame.repeat = (NfSize){ least_common_multiple (periods->top, periods->bottom),
                           least_common_multiple (periods->left, periods->right) };
  frame.middle.w = random_middle (random, periods->top, periods->bottom);
  frame.middle.h = random_middle (random, periods->left, periods->right);

  for (int i = 0, contrast = g_rand_int_range (random, 30, 60); i < 4; i++)
    frame.colors[i] =
      (NfColor){ 20 + contrast * i, g_rand_int_range (random, 90, 130), 200 - contrast * i, 255 };
  return frame;
}

static guint32
scramble (guint32 seed, int a, int b)
{
  const guint32 mixed = (seed + a * 7919U + b * 104729U) * 2654435761U;

  return (mixed ^ mixed >> 15) * 2246822519U >> 16;
}

/* The pixel `along` an edge and `depth` pixels in from its outside. */
static NfColor
motif_pixel (const Frame *frame, int period, int along, int depth)
{
  const int phase = (along + frame->seed % 8) % period;
  const NfColor *colors = frame->colors;

  switch (frame->motif)
    {
    case MOTIF_ROPE:
      return colors[(phase + depth) % period * 3 / period];
    case MOTIF_CHAIN:
      return (depth == frame->thickness / 2) == (phase < period / 2) ? colors[1] : clear;
    case MOTIF_STITCH:
      return colors[depth == 1 && phase == 0 ? 2 : 0];
    case MOTIF_DITHER:
      return colors[(phase + depth * (period / 2)) % period < period / 2];
    case MOTIF_SCALLOP:
      return depth == 0 ? (NfColor){ 90, 60, 30, 255 * ABS (2 * phase - period) / period }
                        : colors[1];
    default:
      return colors[depth == 0 ? phase == 0 : scramble (frame->seed, phase, depth) % 3];
    }
}

static NfColor
frame_pixel (const Frame *frame, NfSize size, int x, int y)
{
  const int dx = x < frame->corner.left              ? x
                 : x >= size.w - frame->corner.right ? x - size.w
                                                     : G_MAXINT;
  const int dy = y < frame->corner.top                ? y
                 : y >= size.h - frame->corner.bottom ? y - size.h
                                                      : G_MAXINT;
  const int depth_x = MIN (x, size.w - 1 - x);
  const int depth_y = MIN (y, size.h - 1 - y);

  if (MIN (depth_x, depth_y) >= frame->thickness)
    return frame->hollow ? clear : (NfColor){ 230, 220, 190, 255 };
  if (dx != G_MAXINT && dy != G_MAXINT)
    return depth_x + depth_y < 2
             ? clear
             : frame->colors[frame->seed % 2 ? 3 : scramble (frame->seed, dx, dy) % 4];
  if (dx == G_MAXINT)
    return motif_pixel (frame, dy >= 0 ? frame->periods.top : frame->periods.bottom, x, depth_y);
  return motif_pixel (frame, dx >= 0 ? frame->periods.left : frame->periods.right, y, depth_x);
}

NfImage *
frame_draw (const Frame *frame)
{
  const NfSize size = { frame->corner.left + frame->middle.w + frame->corner.right,
                        frame->corner.top + frame->middle.h + frame->corner.bottom };
  NfImage *image = nf_image_new (size.w + frame->shadow, size.h + frame->shadow, NULL);

  for (int i = frame->shadow; i > 0; i--)
    art_fill (image, (NfRect){ 2, 2, size.w + i - 2, size.h + i - 2 }, (NfColor){ .a = 100 / i });
  for (int y = 0; y < size.h; y++)
    for (int x = 0; x < size.w; x++)
      *nf_image_at (image, x, y) = frame_pixel (frame, size, x, y);
  return image;
}

NfSlice
frame_get_slice (const Frame *frame)
{
  const NfInsets corner = frame->corner;
  const NfSize middle = frame->middle;

  return (NfSlice){
    { 0, 0, corner.left + middle.w + corner.right + frame->shadow,
      corner.top + middle.h + corner.bottom + frame->shadow },
    { corner.left, corner.top, corner.right + frame->shadow + middle.w % frame->repeat.w,
      corner.bottom + frame->shadow + middle.h % frame->repeat.h },
    .fill = { NF_TILE, NF_TILE },
  };
}

double
art_likeness (const NfImage *a, const NfImage *b, int tolerance)
{
  const int count = a->width * a->height;
  int alike = 0;

  for (int i = 0; i < count; i++)
    alike += nf_color_difference (nf_color_premultiply (a->pixels[i]),
                                  nf_color_premultiply (b->pixels[i])) <= tolerance;
  return (double) alike / count;
}
