#include "doc/detect/borders/lines.h"

/* Bounds the work for each line, however large the art. */
#define MAX_DEPTH 256

/* Lines are compared in blocks of a fixed size, which compilers turn into vector instructions. */
#define BLOCK_PIXELS 4
#define BLOCK_BYTES 16

static gboolean
repeats_row_above (const NfImage *image, NfRect rect, int y)
{
  return y > 0 &&
         memcmp (nf_image_at (image, rect.x, rect.y + y),
                 nf_image_at (image, rect.x, rect.y + y - 1), sizeof (NfColor) * rect.w) == 0;
}

static void
mark_changes_in_row (const NfColor *row, int width, gboolean *changes)
{
  for (int x = 1; x < width; x++)
    changes[x] |= memcmp (&row[x], &row[x - 1], sizeof (NfColor)) != 0;
}

/* Lists the places across the lines that are not copies of the place before. */
static int
list_places (const NfImage *image, NfRect rect, NfDirection along, int *places)
{
  const int breadth = nf_rect_length (rect, nf_other_direction (along));
  g_autofree gboolean *changes = g_new0 (gboolean, breadth);
  int count = 0;

  for (int y = 0; y < rect.h; y++)
    if (repeats_row_above (image, rect, y))
      continue;
    else if (along == NF_ACROSS)
      changes[y] = TRUE;
    else
      mark_changes_in_row (nf_image_at (image, rect.x, rect.y + y), rect.w, changes);
  for (int i = 0; i < breadth; i++)
    if (i == 0 || changes[i])
      places[count++] = i;
  return count;
}

/* Keeps the outer places, where a frame has its detail, and an even spread of the rest. */
static int
thin_places (int *places, int count)
{
  const int outer = MAX_DEPTH / 4;
  const int inner = MAX_DEPTH - 2 * outer;

  if (count <= MAX_DEPTH)
    return count;
  for (int i = 0; i < inner; i++)
    places[outer + i] = places[outer + i * (count - 2 * outer) / inner];
  memmove (places + outer + inner, places + count - outer, sizeof (int) * outer);
  return MAX_DEPTH;
}

/* Which of `places` stands for `position`. */
static int
find_place (const int *places, int count, int position)
{
  int index = 0;

  while (index + 1 < count && places[index + 1] <= position)
    index++;
  return index;
}

static void
copy_pixels (NfLines *self, const NfImage *image, NfRect rect, NfDirection along, const int *places)
{
  const NfColor *origin = nf_image_at (image, rect.x, rect.y);
  const size_t line_step = along == NF_ACROSS ? 1 : image->width;
  const size_t place_step = along == NF_ACROSS ? image->width : 1;

  for (int i = 0; i < self->count; i++)
    for (int k = 0; k < self->depth; k++)
      self->pixels[i * self->stride + k] =
        nf_color_premultiply (origin[i * line_step + places[k] * place_step]);
}

NfLines *
nf_lines_new (const NfImage *image, NfRect rect, NfDirection along)
{
  const int breadth = nf_rect_length (rect, nf_other_direction (along));
  g_autofree int *places = g_new0 (int, breadth);
  NfLines *self = g_new0 (NfLines, 1);

  self->count = nf_rect_length (rect, along);
  self->depth = thin_places (places, list_places (image, rect, along, places));
  self->stride = (self->depth + BLOCK_PIXELS - 1) / BLOCK_PIXELS * BLOCK_PIXELS;
  self->breadth = breadth;
  self->core = (NfBand){ find_place (places, self->depth, breadth * 3 / 8),
                         find_place (places, self->depth, breadth * 5 / 8) + 1 };

  self->pixels = g_new0 (NfColor, self->count * self->stride);
  copy_pixels (self, image, rect, along, places);
  self->steps = g_new0 (guint8, self->count);
  for (int i = 0; i + 1 < self->count; i++)
    self->steps[i] = nf_lines_difference (self, i, i + 1);
  return self;
}

void
nf_lines_free (NfLines *self)
{
  g_free (self->pixels);
  g_free (self->steps);
  g_free (self);
}

int
nf_lines_difference (const NfLines *self, int a, int b)
{
  const guint8 *p = (const guint8 *) nf_lines_at (self, a);
  const guint8 *q = (const guint8 *) nf_lines_at (self, b);
  guint8 slots[BLOCK_BYTES] = { 0 };
  guint8 most = 0;

  for (int k = 0; k < self->stride; k += BLOCK_PIXELS, p += BLOCK_BYTES, q += BLOCK_BYTES)
    for (int i = 0; i < BLOCK_BYTES; i++)
      {
        const guint8 high = MAX (p[i], q[i]);
        const guint8 low = MIN (p[i], q[i]);
        const guint8 difference = high - low;

        slots[i] = MAX (slots[i], difference);
      }
  for (int i = 0; i < BLOCK_BYTES; i++)
    most = MAX (most, slots[i]);
  return most;
}

int
nf_lines_alpha_difference (const NfLines *self, int a, int b)
{
  const NfColor *p = nf_lines_at (self, a);
  const NfColor *q = nf_lines_at (self, b);
  int most = 0;

  for (int k = 0; k < self->depth; k++)
    most = MAX (most, ABS (p[k].a - q[k].a));
  return most;
}

int
nf_lines_core_difference (const NfLines *self, int a, int b)
{
  int most = 0;

  for (int k = self->core.from; k < self->core.to; k++)
    most = MAX (most, nf_color_difference (nf_lines_at (self, a)[k], nf_lines_at (self, b)[k]));
  return most;
}

int
nf_lines_opacity (const NfLines *self, int line)
{
  int most = 0;

  for (int k = 0; k < self->depth; k++)
    most = MAX (most, nf_lines_at (self, line)[k].a);
  return most;
}

int
nf_lines_contrast (const NfLines *self, NfBand band)
{
  int most = 0;

  for (int i = band.from; i + 1 < band.to; i++)
    most = MAX (most, self->steps[i]);
  return most;
}
