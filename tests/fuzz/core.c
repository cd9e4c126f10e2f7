/* Any ints and any float, given to every function of the core. */

#include "fuzz/targets.h"
#include "ninefold.h"

#define SIDE 24
#define CAPACITY 48

typedef struct
{
  const guint8 *next, *end;
} Bytes;

static guint8
take_byte (Bytes *bytes)
{
  return bytes->next < bytes->end ? *bytes->next++ : 0;
}

/* Mostly small, since only a valid slice gets far, but any value can come. */
static int
take_int (Bytes *bytes)
{
  const guint8 first = take_byte (bytes);
  guint32 bits = 0;

  if (first < 0xe0)
    return first % SIDE;
  if (first < 0xf0)
    return first & 1 ? G_MAXINT - take_byte (bytes) : G_MININT + take_byte (bytes);
  for (int i = 0; i < 4; i++)
    bits = bits << 8 | take_byte (bytes);
  return (int) bits >> (first & 0xf) * 2;
}

/* For enums, and for structs of nothing but ints and enums. */
static void
take_ints (Bytes *bytes, gpointer data, gsize size)
{
  for (gsize at = 0; at < size; at += sizeof (int))
    memcpy ((char *) data + at, &(int){ take_int (bytes) }, sizeof (int));
}

#define TAKE(bytes, value) take_ints ((bytes), &(value), sizeof (value))

static float
take_scale (Bytes *bytes)
{
  const guint8 quarters = take_byte (bytes);
  float scale = (float) quarters / 4;

  if (quarters == G_MAXUINT8)
    TAKE (bytes, scale);
  return scale;
}

static NfSlice
take_slice (Bytes *bytes)
{
  NfSlice slice = { .has_padding = take_byte (bytes) & 1 };

  TAKE (bytes, slice.rect);
  TAKE (bytes, slice.border);
  TAKE (bytes, slice.fill);
  TAKE (bytes, slice.anchor);
  TAKE (bytes, slice.filter);
  TAKE (bytes, slice.undersize);
  TAKE (bytes, slice.hide);
  TAKE (bytes, slice.scale);
  TAKE (bytes, slice.padding);
  TAKE (bytes, slice.pins);
  return slice;
}

static bool
cover (const NfQuad *quad, void *data)
{
  gboolean (*covered)[SIDE] = data;
  const NfRect at = quad->target;

  g_assert_true (at.x >= 0 && at.y >= 0 && at.w > 0 && at.h > 0);
  g_assert_true (at.w <= SIDE - at.x && at.h <= SIDE - at.y);
  for (int y = at.y; y < at.y + at.h; y++)
    for (int x = at.x; x < at.x + at.w; x++)
      g_assert_false (covered[y][x]++);
  return true;
}

/* With an opaque sheet, the quads cover just the pixels that are drawn. */
static void
compare_coverage (const NfSlice *slice, NfRect target, NfDrawOptions options)
{
  NfColor art[2 * SIDE][2 * SIDE];
  NfColor drawn[SIDE][SIDE] = { 0 };
  gboolean covered[SIDE][SIDE] = { 0 };
  const NfBitmap sheet = { memset (art, 0xff, sizeof art), 2 * SIDE, 2 * SIDE };

  nf_visit_quads (slice, target, options.scale, &(NfRect){ 0, 0, SIDE, SIDE }, cover, covered);
  if (nf_draw (&(NfBitmap){ drawn, SIDE, SIDE }, target, &sheet, slice, &options) != NF_OK)
    return;
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      g_assert_cmpint (drawn[y][x].a > 0, ==, covered[y][x]);
}

static void
measure (const NfSlice *slice, NfRect target, float scale)
{
  const NfRect content = nf_content_rect (slice, target, scale);
  const NfSize least = nf_min_size (slice, scale);
  NfSolution solution;

  g_assert_true (content.w >= 0 && content.h >= 0 && least.w >= 0 && least.h >= 0);
  g_assert_cmpint (nf_scaled (target.w, scale), >=, 0);
  g_assert_cmpint (nf_solve (slice, (NfSize){ target.w, target.h }, scale, &solution), ==,
                   nf_validate (slice, scale));
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    g_assert_cmpint (nf_piece_rect (slice, piece).w, >=, 0);
}

static void
lay_out (const NfSlice *slice, NfRect target, float scale, bool flipped)
{
  NfQuad quads[CAPACITY];
  NfVertex vertices[4 * CAPACITY];
  guint32 indices[6 * CAPACITY];
  NfMesh mesh = { vertices, indices, CAPACITY, 0, { SIDE, SIDE }, flipped, flipped };
  const size_t count = nf_layout (slice, target, scale, quads, CAPACITY);

  g_assert_cmpuint (nf_mesh (slice, target, scale, &mesh), ==, count);
  g_assert_cmpuint (mesh.count, ==, count <= CAPACITY ? count : 0);
}

static void
lay_out_widget (Bytes *bytes, const NfSlice *first, NfRect target, float scale)
{
  const guint8 flags = take_byte (bytes);
  NfSlice slices[3];
  NfWidget widget = { take_byte (bytes) % (NF_WIDGET_KIND_COUNT + 1), flags & 32 };
  NfWidgetState state = { 0, 0, flags & 1, flags & 2, flags & 4, flags & 8, flags & 16 };
  NfRect any;

  state.value = take_scale (bytes);
  state.page = take_scale (bytes);
  TAKE (bytes, any);
  for (int part = 0; part < NF_PART_COUNT; part++)
    {
      const guint choice = take_byte (bytes) % (G_N_ELEMENTS (slices) + 1);

      widget.parts[part] = choice < G_N_ELEMENTS (slices) ? &slices[choice] : NULL;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (slices); i++)
    {
      slices[i] = i > 0 ? take_slice (bytes) : *first;
      TAKE (bytes, slices[i].outset);
    }

  const NfWidgetLayout layout = nf_widget_layout (&widget, target, scale, state);
  const NfSize least = nf_widget_min_size (&widget, (NfSize){ any.w, any.h }, scale);
  const float value = nf_widget_value_at (&widget, target, scale, state.page, any.x, any.y);

  g_assert_true (least.w >= 0 && least.h >= 0 && value >= 0 && value <= 1);
  for (int i = 0; i < layout.count; i++)
    g_assert_nonnull (widget.parts[layout.layers[i].part]);
}

void
fuzz_core (const guint8 *data, gsize size)
{
  Bytes bytes = { data, data + size };
  const guint8 flags = take_byte (&bytes);
  const NfDrawOptions options = { take_scale (&bytes), flags & 3, { 9, 99, 199, 200 }, flags & 4 };
  NfRect target;
  NfSlice slice;

  TAKE (&bytes, target);
  slice = take_slice (&bytes);
  measure (&slice, target, options.scale);
  compare_coverage (&slice, target, options);
  lay_out_widget (&bytes, &slice, target, options.scale);
  /* Counting filtered round tiles takes a step for each, which is slow by design. */
  if (slice.filter == NF_NEAREST || MAX (target.w, target.h) <= G_MAXINT16)
    lay_out (&slice, target, options.scale, flags & 8);
}
