#include "doc/detect/borders/lines.h"

#define BLOCK 16 /* bytes compared at once, which compilers turn into vector instructions */

/* Lists the places across the lines that are not copies of the place before. Of too many, it keeps
 * the outer ones, where a frame has its detail, and an even spread of the rest. */
static int
list_places (const NfImage *image, NfRect rect, NfDirection along, int *places)
{
  const int breadth = nf_rect_length (rect, nf_other_direction (along)), outer = NF_MAX_DEPTH / 4;
  int count = 0;

  for (int y = 0; y < rect.h; y++)
    {
      const NfColor *row = nf_image_at (image, rect.x, rect.y + y);

      if (y > 0 && memcmp (row, row - image->width, sizeof (NfColor) * rect.w) == 0)
        continue;
      places[along == NF_ACROSS ? y : 0] = TRUE;
      for (int from = 1; along == NF_DOWN && from < rect.w; from += 8)
        if (from + 8 > rect.w || memcmp (&row[from], &row[from - 1], 8 * sizeof (NfColor)) != 0)
          for (int x = from; x < MIN (from + 8, rect.w); x++)
            places[x] |= memcmp (&row[x], &row[x - 1], sizeof (NfColor)) != 0;
    }
  for (int i = 0; i < breadth; i++)
    if (places[i])
      places[count++] = i;
  for (int i = outer; count > NF_MAX_DEPTH && i < NF_MAX_DEPTH; i++)
    places[i] = places[i < 3 * outer ? outer + (i - outer) * (count - 2 * outer) / (2 * outer)
                                     : i + count - NF_MAX_DEPTH];
  places[MIN (count, NF_MAX_DEPTH)] = breadth;
  return MIN (count, NF_MAX_DEPTH);
}

NfLines *
nf_lines_new (const NfImage *image, NfRect rect, NfDirection along)
{
  const int count = nf_rect_length (rect, along);
  g_autofree int *places = g_new0 (int, nf_rect_length (rect, nf_other_direction (along)) + 1);
  const int depth = list_places (image, rect, along, places), stride = (depth + 3) / 4 * 4;
  const size_t line_step = along == NF_ACROSS ? 1 : image->width;
  const size_t place_step = along == NF_ACROSS ? image->width : 1;
  NfLines *self = g_malloc0 (sizeof *self + count * (stride * sizeof (NfColor) + 2));
  guint8 *steps = (guint8 *) (self->pixels + count * stride);

  *self = (NfLines){ count, depth, stride, steps, steps + count };
  memcpy (self->places, places, (depth + 1) * sizeof *places);
  for (int i = 0; i < count; i++)
    {
      const NfColor *source = nf_image_at (image, rect.x, rect.y) + i * line_step;
      NfColor *line = self->pixels + i * stride;
      int opacity = 0;

      for (int k = 0; k < depth; k++)
        {
          const NfColor pixel = source[places[k] * place_step];

          if (pixel.a > 0)
            line[k] = pixel.a == 255 ? pixel : nf_color_premultiply (pixel);
          opacity = MAX (opacity, pixel.a);
        }
      self->opacities[i] = opacity;
    }
  for (int i = 0; i + 1 < count; i++)
    steps[i] = nf_lines_difference (self, i, i + 1);
  return self;
}

static inline guint8
larger (guint8 a, guint8 b)
{
  return MAX (a, b);
}

static inline guint8
distance (guint8 a, guint8 b)
{
  return larger (a, b) - (guint8) MIN (a, b);
}

int
nf_lines_difference (const NfLines *self, int a, int b)
{
  const guint8 *p = (const guint8 *) nf_lines_at (self, a),
               *q = (const guint8 *) nf_lines_at (self, b);
  guint8 slots[BLOCK] = { 0 }, most = 0;

  for (const guint8 *end = p + 4 * self->stride; p < end; p += BLOCK, q += BLOCK)
    for (int i = 0; i < BLOCK; i++)
      slots[i] = larger (slots[i], distance (p[i], q[i]));
  for (int i = 0; i < BLOCK; i++)
    most = larger (most, slots[i]);
  return most;
}

NfPatch
nf_lines_compare (const NfLines *self, int a, int b)
{
  const int breadth = self->places[self->depth], last = self->count - 1;
  const NfColor *p = nf_lines_at (self, MAX (a, 0)), *q = nf_lines_at (self, MIN (b, last));
  const int most = nf_lines_difference (self, MAX (a, 0), MIN (b, last));
  int changed = 0, inked = 1, clearance = breadth / 2, sum = breadth / 2, gain = 0;

  for (int k = 0; k < self->depth; k++)
    {
      const int from = self->places[k], to = self->places[k + 1];
      const int difference = nf_color_difference (p[k], q[k]);

      inked += p[k].a > 0 || q[k].a > 0 ? to - from : 0;
      changed += 4 * difference > most ? to - from : 0;
      sum += difference * (to - from);
      gain += (q[k].a - p[k].a) * (to - from);
      if (2 * difference >= most)
        clearance = MIN (clearance, MIN (from, breadth - to));
    }
  return (NfPatch){ a < 0 || b > last ? 1 : nf_ratio (changed, inked),
                    nf_ratio (2 * clearance, breadth), sum / breadth, gain };
}

int
nf_lines_contrast (const NfLines *self, NfBand band)
{
  int most = 0;

  for (int i = band.from; i + 1 < band.to; i++)
    most = MAX (most, self->steps[i]);
  return most;
}

NfBand
nf_lines_find_smooth (const NfLines *self, int line, int tolerance)
{
  NfBand band = { line, line + 1 };

  while (band.from > 0 && self->steps[band.from - 1] <= tolerance)
    band.from--;
  while (band.to < self->count && self->steps[band.to - 1] <= tolerance)
    band.to++;
  return band;
}

NfMotion
nf_lines_follow (const NfLines *self, NfBand band, guint8 *novelty)
{
  /* In a very large band, some of the places tell as much as all of them. */
  const int pitch = 4 * self->stride,
            skip = novelty ? 0 : MIN (7, nf_band_length (band) * pitch >> 18);
  int widest = 0, ranges = 1, progress = 1;
  guint32 travel = 0;

  for (int offset = 0; offset < pitch; offset += BLOCK * (1 + skip))
    {
      const guint8 *base = (const guint8 *) self->pixels + offset,
                   *first = base + band.from * pitch, *p = first;
      guint8 low[BLOCK], high[BLOCK];
      guint32 moved[BLOCK] = { 0 };

      memcpy (low, first, BLOCK);
      memcpy (high, first, BLOCK);
      for (; p < base + (band.to - 1) * pitch; p += pitch)
        for (int i = 0; i < BLOCK; i++)
          {
            low[i] = MIN (low[i], p[pitch + i]);
            high[i] = larger (high[i], p[pitch + i]);
            moved[i] += distance (p[i], p[pitch + i]);
          }
      for (int i = 0; i < BLOCK; i++)
        {
          const int range = high[i] - low[i], moves = range > NF_FAINT / 2;

          widest = MAX (widest, range);
          ranges += moves ? range : 0;
          travel += moves ? moved[i] : 0;
          progress += moves ? distance (first[i], p[i]) : 0;
        }
      for (int line = 0; novelty != NULL && line < self->count; line++, base += pitch)
        {
          guint8 most = 0;

          for (int i = 0; i < BLOCK; i++)
            most = larger (most, (larger (base[i], high[i]) - high[i]) |
                                   (larger (base[i], low[i]) - base[i]));
          novelty[line] = larger (novelty[line], most);
        }
    }
  return (NfMotion){ widest, MIN (8, (travel + 1.0F) / ranges), nf_ratio (progress, ranges) };
}
