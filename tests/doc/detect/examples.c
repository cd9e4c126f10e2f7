#include "doc/detect/examples.h"

#include <math.h>

#include "doc/check/check-axis.h"
#include "doc/detect/art.h"
#include "doc/detect/corpus.h"
#include "doc/model/slice-ops.h"

static void
clear_example (gpointer data)
{
  Example *example = data;

  g_free (example->name);
  g_free (example->project);
  nf_image_unref (example->image);
  g_clear_pointer (&example->clean, nf_image_unref);
}

GArray *
examples_new (void)
{
  GArray *examples = g_array_new (FALSE, FALSE, sizeof (Example));

  g_array_set_clear_func (examples, clear_example);
  return examples;
}

/* `unjudged` names the axes on which the author's own picture is broken. */
static void
add_published (GArray *examples, Example example, const char *unjudged)
{
  example.project = g_strndup (example.name, strcspn (example.name, "/"));
  example.slice.rect = nf_image_bounds (example.image);
  nf_slice_conform (&example.slice);
  for (NfDirection along = NF_ACROSS; along <= NF_DOWN; along++)
    if (example.kinds[along] != KIND_ICON && strchr (unjudged, "xy"[along]) == NULL)
      example.kinds[along] = example_classify (&example, along);
  g_array_append_val (examples, example);
}

static const char *
find_unjudged (const GPtrArray *rows, const char *file)
{
  for (guint i = 0; i < rows->len; i++)
    if (g_str_equal (((char **) rows->pdata[i])[0], file))
      return ((char **) rows->pdata[i])[1];
  return "";
}

void
examples_add_projects (GArray *examples)
{
  g_autoptr (GPtrArray) rows = test_read_table (test_corpus_path ("borders/cases.tsv"));
  g_autoptr (GPtrArray) unjudged = test_read_table (test_corpus_path ("borders/unjudged.tsv"));

  for (guint i = 0; i < rows->len; i++)
    {
      char *const *row = rows->pdata[i];
      Example example = { g_strdup (row[0]), .image = corpus_read_image ("borders", row[0]) };

      example.slice.border = corpus_to_insets (row + 1);
      example.slice.fill = (NfFills){ g_str_equal (row[5], "tile") ? NF_TILE : NF_STRETCH,
                                      g_str_equal (row[6], "tile") ? NF_TILE : NF_STRETCH };
      if (g_str_equal (row[7], "icon"))
        example.kinds[NF_ACROSS] = example.kinds[NF_DOWN] = KIND_ICON;
      add_published (examples, example, find_unjudged (unjudged, row[0]));
    }
}

void
examples_add_kits (GArray *examples)
{
  GArray *lists[] = { corpus_read_panels (), corpus_read_splits () };

  for (guint k = 0; k < G_N_ELEMENTS (lists); k++)
    {
      for (guint i = 0; i < lists[k]->len; i++)
        {
          const Authored *authored = &g_array_index (lists[k], Authored, i);
          NfImage *image = nf_image_extract (authored->image, authored->slice.rect, 1, NULL);

          add_published (
            examples,
            (Example){ g_strdup (authored->name), .image = image, .slice = authored->slice }, "");
        }
      g_array_unref (lists[k]);
    }
}

static void
add_generated (
  GArray *examples, const char *sort, Example example, Kind kind, int grain, GRand *random)
{
  example.name = g_strdup_printf ("%s %u", sort, examples->len);
  example.project = g_strdup ("generated");
  example.slice.rect = nf_image_bounds (example.clean);
  example.image = nf_image_extract (example.clean, example.slice.rect, 1, NULL);
  for (NfDirection along = NF_ACROSS; along <= NF_DOWN; along++)
    example.kinds[along] = kind == KIND_PATTERN ? example_classify (&example, along) : kind;
  art_add_grain (example.image, grain, random);
  g_array_append_val (examples, example);
}

void
examples_add_frames (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const Frame frame = frame_random (random);

      add_generated (examples, "frame",
                     (Example){ .clean = frame_draw (&frame), .slice = frame_get_slice (&frame) },
                     KIND_EXACT, frame.grain, random);
    }
}

static int
pick (GRand *random, int least, int most)
{
  return g_rand_int_range (random, least, most + 1);
}

static int
pick_or_none (GRand *random, int most)
{
  return g_rand_boolean (random) ? pick (random, 1, most) : 0;
}

/* Flat middles keep only `keep` lines. */
static Example
tighten (Example example, int keep)
{
  const NfInsets border = example.slice.border;
  NfSize size = { example.image->width, example.image->height };

  if (example.kinds[NF_ACROSS] == KIND_FLAT)
    size.w = MIN (size.w, border.left + border.right + keep);
  if (example.kinds[NF_DOWN] == KIND_FLAT)
    size.h = MIN (size.h, border.top + border.bottom + keep);
  example.image = nf_image_render (example.image, &example.slice, size,
                                   (NfDrawOptions){ .blend = NF_COPY }, NULL);
  return example;
}

static Example
surround (Example example, int margin)
{
  const NfImage *art = example.image;
  const NfInsets border = example.slice.border;

  example.image = nf_image_new (art->width + 2 * margin, art->height + 2 * margin, NULL);
  for (int y = 0; y < art->height; y++)
    memcpy (nf_image_at (example.image, margin, margin + y), nf_image_at (art, 0, y),
            art->width * sizeof (NfColor));
  example.slice.border = (NfInsets){ border.left + margin, border.top + margin,
                                     border.right + margin, border.bottom + margin };
  return example;
}

/* Without the border on one side, as a tab or the end of a row of buttons is. */
static Example
cut_open (Example example, NfDirection along, int side)
{
  NfProfile profile = nf_profile_get (&example.slice, along);
  const NfRect bounds = nf_image_bounds (example.image);
  const NfBand kept = { side == 0 ? profile.border[0] : 0,
                        nf_rect_length (bounds, along) - (side == 1 ? profile.border[1] : 0) };

  example.image = nf_image_extract (example.image, nf_band_rect (kept, bounds, along), 1, NULL);
  profile.border[side] = 0;
  nf_profile_set (&example.slice, along, &profile);
  return example;
}

static void
add_variant (GArray *examples, guint original, Example variant)
{
  variant.name = g_strdup (variant.name);
  variant.project = g_strdup (variant.project);
  variant.slice.rect = nf_image_bounds (variant.image);
  variant.original = original + 1;
  g_array_append_val (examples, variant);
}

void
examples_add_variants (GArray *examples)
{
  for (guint i = 0, count = examples->len; i < count; i++)
    {
      const Example example = g_array_index (examples, Example, i);
      const NfRect rect = example.slice.rect;

      if (MAX (rect.w, rect.h) > 128)
        continue;
      add_variant (examples, i, surround (example, 1 + i % (1 + MIN (rect.w, rect.h) / 3)));
      if (example.kinds[NF_ACROSS] == KIND_FLAT || example.kinds[NF_DOWN] == KIND_FLAT)
        add_variant (examples, i, tighten (example, 1 + i % 4));
      if (example.kinds[i % 2] == KIND_FLAT &&
          nf_band_length (nf_get_middle (&example.slice, i % 2)) > 0)
        {
          const Example tight = tighten (example, 1 + i / 4 % 3);

          add_variant (examples, i, cut_open (tight, i % 2, i / 2 % 2));
          nf_image_unref (tight.image);
        }
    }
}

static NfColor
pick_color (GRand *random, int least, int most)
{
  return (NfColor){ pick (random, least, most), pick (random, least, most),
                    pick (random, least, most), 255 };
}

/* An outlined panel with cut or round corners. */
static Example
draw_panel (NfSize size, NfColor color, gboolean is_round, int shadow, GRand *random)
{
  const int radius = pick (random, 3, MIN (size.w, size.h) / 6), corner = radius + shadow;
  NfImage *image = nf_image_new (size.w + 2 * shadow, size.h + 2 * shadow, NULL);

  if (is_round)
    art_rounded (image, nf_image_bounds (image), radius, shadow, color);
  else
    art_panel (image, nf_image_bounds (image), radius, color);
  return (Example){ .clean = image, .slice.border = { corner, corner, corner, corner } };
}

/* Strokes that are each centred one way or both, as in a plus or a menu sign. */
static void
draw_symbol (Example *example, NfColor color, GRand *random)
{
  NfImage *image = example->clean;
  const int cx = image->width / 2, cy = image->height / 2, sort = pick (random, 0, 3);
  const int ry = pick (random, 4, image->height / 5), rx = pick (random, 4, image->width * 3 / 10);
  const NfRect symbols[][3] = {
    { { -rx, -1, 2 * rx, 2 } },
    { { -ry, -1, 2 * ry, 2 }, { -1, -ry, 2, 2 * ry } },
    { { -4, -ry, 3, 2 * ry }, { 1, -ry, 3, 2 * ry } },
    { { -rx, -5, 2 * rx, 2 }, { -rx, -1, 2 * rx, 2 }, { -rx, 3, 2 * rx, 2 } },
  };
  NfRect box = { 0 };

  for (const NfRect *r = symbols[sort]; r < symbols[sort] + 3 && r->w > 0; r++)
    {
      const NfRect stroke = { cx + r->x, cy + r->y, r->w, r->h };

      art_fill (image, stroke, color);
      box = nf_rect_union (box, stroke);
    }
  example->slice.pins =
    (NfPins){ { 1, { { box.x, box.x + box.w } } }, { 1, { { box.y, box.y + box.h } } } };
}

static void
draw_gems (Example *example, int count, NfColor color, GRand *random)
{
  const int width = example->clean->width, half = pick (random, 1, width / 8 / count + 1);
  const int pitch = width / 4 + pick (random, -2, 2), height = pick (random, 2, 3);

  for (int i = 0; i < count; i++)
    {
      const int x = width / 2 + (i - count / 2) * pitch - half;

      art_fill (example->clean, (NfRect){ x, 0, 2 * half, height }, color);
      example->slice.pins.x.bands[example->slice.pins.x.count++] = (NfBand){ x, x + 2 * half };
    }
}

/* A pointed ornament on each edge, between corners that have ornaments of their own. */
static void
draw_crests (Example *example, NfColor color, GRand *random)
{
  NfImage *image = example->clean;
  const int side = MIN (image->width, image->height), half = pick (random, 3, side / 6);
  const int corner = pick (random, side / 6, side / 2 - half - MAX (3, side / 12));

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        const int dx = MIN (x, image->width - 1 - x), dy = MIN (y, image->height - 1 - y);
        const int from_center =
          MIN (image->width / 2 - 1 - dx + dy, image->height / 2 - 1 - dy + dx);

        if (from_center < half)
          *nf_image_at (image, x, y) = color;
        else if (dx + dy < corner)
          *nf_image_at (image, x, y) = (NfColor){ color.r, color.g / 2, 0, 255 };
      }
  example->slice.border = (NfInsets){ corner + 1, corner + 1, corner + 1, corner + 1 };
  example->slice.pins =
    (NfPins){ { 1, { { image->width / 2 - half, image->width / 2 + half } } },
              { 1, { { image->height / 2 - half, image->height / 2 + half } } } };
}

void
examples_add_ornaments (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const int sort = pick (random, 0, 6);
      const NfSize size = { 2 * pick (random, sort == 0 ? 40 : 20, 60), 2 * pick (random, 15, 30) };
      Example example = draw_panel (size, pick_color (random, 40, 130), sort % 2, 0, random);

      if (sort <= 2)
        draw_gems (&example, sort == 0 ? 3 : 1, pick_color (random, 170, 250), random);
      else
        (sort <= 4 ? draw_symbol : draw_crests) (&example, pick_color (random, 170, 250), random);
      add_generated (examples, "ornament", example, KIND_EXACT, pick_or_none (random, 3), random);
    }
}

void
examples_add_symbols (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const NfSize size = { 2 * pick (random, 20, 30), 2 * pick (random, 15, 20) };
      Example example = draw_panel (size, pick_color (random, 40, 130), FALSE, 0, random);

      draw_symbol (&example, pick_color (random, 170, 250), random);
      add_generated (examples, "symbol", example, KIND_EXACT, 0, random);
    }
}

/* Pixel art with a gem on its edge or a plus on its face. */
void
examples_add_small_ornaments (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const NfSize size = { 2 * pick (random, 9, 16), 2 * pick (random, 9, 12) };
      const NfColor color = pick_color (random, 170, 250);
      const int arm = pick (random, 2, 3), cx = size.w / 2, cy = size.h / 2;
      Example example = draw_panel (size, pick_color (random, 40, 130), FALSE, 0, random);

      if (count % 2)
        draw_gems (&example, 1, color, random);
      else
        {
          art_fill (example.clean, (NfRect){ cx - arm, cy - 1, 2 * arm, 2 }, color);
          art_fill (example.clean, (NfRect){ cx - 1, cy - arm, 2, 2 * arm }, color);
          example.slice.pins =
            (NfPins){ { 1, { { cx - arm, cx + arm } } }, { 1, { { cy - arm, cy + arm } } } };
        }
      add_generated (examples, "small ornament", example, KIND_EXACT, 0, random);
    }
}

void
examples_add_shaded (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const NfSize size = { pick (random, 20, 90), pick (random, 20, 50) };
      const int shadow = pick_or_none (random, 12), light = pick_or_none (random, 200);
      Example example = draw_panel (size, pick_color (random, 40, 50), TRUE, shadow, random);
      const int top = example.slice.border.top, rows = example.clean->height - 2 * top;
      const gboolean is_gloss = size.w > size.h && pick (random, 0, 2) == 0;

      for (int y = is_gloss ? shadow + 3 : top; y < example.clean->height - shadow - 3; y++)
        for (int x = shadow + 3; x < example.clean->width - shadow - 3; x++)
          nf_image_at (example.clean, x, y)->g +=
            is_gloss ? (y < top + rows / 2) * (16 + light / 6) : light * MIN (y - top, rows) / rows;
      add_generated (examples, "shaded", example, KIND_EXACT, pick_or_none (random, 9), random);
    }
}

/* Thinly outlined buttons, with a darker lip or a steep gradient. */
void
examples_add_buttons (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const int width = pick (random, 20, 50), rows = pick (random, 14, 40);
      const int lip = count % 2 * rows / pick (random, 4, 8), light = pick (random, 60, 240);
      const NfColor color = pick_color (random, 100, 220);
      const NfColor dark = { color.r / 2, color.g / 2, color.b / 2, 255 };
      NfImage *image = nf_image_new (width + 2, rows + 2, NULL);

      art_panel (image, nf_image_bounds (image), 0, color);
      art_fill (image, (NfRect){ 1, 1 + rows - lip, width, lip }, dark);
      for (int y = 0; lip == 0 && y < rows; y++)
        art_fill (image, (NfRect){ 1, 1 + y, width, 1 },
                  (NfColor){ color.r, light * y / rows, color.b, 255 });
      add_generated (examples, "button",
                     (Example){ .clean = image, .slice.border = { 1, 1, 1, 1 + lip } }, KIND_EXACT,
                     0, random);
    }
}

/* A field, a divider, and a button of about the same width that keeps its size. */
void
examples_add_drop_downs (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const int field = pick (random, 8, 20), button = pick (random, 10, 18);
      const int height = pick (random, 14, field + button);
      Example example = { .clean = nf_image_new (field + button, height, NULL),
                          .slice.border = { 1, 1, button + 1, 1 } };

      art_panel (example.clean, (NfRect){ 0, 0, field, height }, 0, pick_color (random, 200, 250));
      art_panel (example.clean, (NfRect){ field, 0, button, height }, 0,
                 pick_color (random, 100, 190));
      add_generated (examples, "drop-down", example, KIND_EXACT, 0, random);
    }
}

/* A flat dent in mid-edge is the part of the edge that grows. */
void
examples_add_notches (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const int side = pick (random, 14, 40), width = pick (random, 4, 24);
      const NfSize size = { 2 * side + width, pick (random, 20, 60) };
      Example example = draw_panel (size, pick_color (random, 40, 200), FALSE, 0, random);

      art_fill (example.clean, (NfRect){ side, 0, width, pick (random, 2, 3) }, (NfColor){ 0 });
      example.slice.border.left = example.slice.border.right = side;
      add_generated (examples, "notch", example, KIND_EXACT, 0, random);
    }
}

/* A gem between two lengths of rope. */
void
examples_add_ropes (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const int period = pick (random, 2, 5), span = period * pick (random, 4, 9);
      const NfBand gem = { 2 + span, 2 + span + period * pick (random, 2, 3) };
      NfImage *image = nf_image_new (gem.to + span + 2, pick (random, 16, 40), NULL);
      const NfSlice slice = { .border = { 2, 4, 2, 2 },
                              .fill.x = NF_TILE,
                              .pins.x = { 1, { gem } } };

      art_panel (image, nf_image_bounds (image), 2, pick_color (random, 40, 130));
      for (int x = 2; x < image->width - 2; x++)
        art_fill (image, (NfRect){ x, 1, 1, 2 }, (NfColor){ 50 * (x % period), 200, 40, 255 });
      art_fill (image, (NfRect){ gem.from, 0, nf_band_length (gem), 4 },
                pick_color (random, 170, 250));
      add_generated (examples, "rope", (Example){ .clean = image, .slice = slice }, KIND_EXACT, 0,
                     random);
    }
}

/* Upright windows, mostly title bar, with a short and lighter body. */
void
examples_add_windows (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const int width = pick (random, 20, 32), height = width * pick (random, 13, 20) / 10;
      const int title = height * pick (random, 55, 75) / 100;
      Example example =
        draw_panel ((NfSize){ width, height }, pick_color (random, 40, 130), FALSE, 0, random);

      art_fill (example.clean,
                (NfRect){ 1, title, width - 2, height - title - example.slice.border.bottom },
                pick_color (random, 150, 250));
      example.slice.border.top = title;
      add_generated (examples, "window", example, KIND_EXACT, 0, random);
    }
}

/* Discs and bars with round ends grow at their centre lines. A slanted bar scales whole across. */
void
examples_add_caps (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const int sort = pick (random, 0, 2), radius = pick (random, 4, 5 << pick (random, 1, 3));
      const int length = sort == 0 ? 0 : pick (random, 4 * radius, 8 * radius);
      const NfColor color = pick_color (random, 40, 250);
      Example example = { .slice.border = { 2 * radius - 1, 0, 2 * radius - 1, 0 } };

      example.clean = sort == 2 ? art_slanted (length, 2 * radius, color)
                                : nf_image_new (2 * radius + length, 2 * radius, NULL);
      if (sort != 2)
        {
          art_rounded (example.clean, nf_image_bounds (example.clean), radius, 0, color);
          example.slice.border = (NfInsets){ radius, radius, radius, radius };
        }
      add_generated (examples, "cap", example, sort == 2 ? KIND_EXACT : KIND_FLAT, 0, random);
    }
}

/* A small box, perhaps hollow, in a clear margin. */
static Example
draw_box (NfColor color, GRand *random)
{
  const int radius = pick (random, 2, 5), margin = pick_or_none (random, 6), edge = margin + radius;
  const int height = pick (random, 2, 12), width = height + pick_or_none (random, 12);
  NfImage *image = nf_image_new (width + 2 * edge, height + 2 * edge, NULL);

  art_rounded (image, (NfRect){ margin, margin, width + 2 * radius, height + 2 * radius }, radius,
               0, color);
  if (g_rand_boolean (random))
    art_fill (image, (NfRect){ edge, edge, width, height }, (NfColor){ 0 });
  return (Example){ .clean = image, .slice.border = { edge, edge, edge, edge } };
}

/* A flat or clear ground over a line, perhaps with the corner mark of a drop-down list. */
static Example
draw_field (NfColor color, GRand *random)
{
  const int line = pick (random, 1, 3), mark = g_rand_boolean (random) ? pick (random, 5, 12) : 0;
  const int width = mark + pick (random, 4, 20), ground = mark + pick (random, 2 * line + 2, 20);
  NfImage *image = nf_image_new (width, ground + line, NULL);
  NfColor fill = pick_color (random, 0, 100);

  fill.a = pick_or_none (random, 255);
  art_fill (image, nf_image_bounds (image), fill);
  art_fill (image, (NfRect){ 0, ground, width, line }, color);
  for (int i = 1; i <= mark; i++)
    art_fill (image, (NfRect){ width - i, ground - mark + i - 1, i, 1 }, color);
  return (Example){ .clean = image, .slice.border = { 1, 1, mark + 1, mark + line + 1 } };
}

void
examples_add_controls (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const NfColor color = pick_color (random, 130, 250);

      add_generated (examples, "control", (count % 2 ? draw_box : draw_field) (color, random),
                     KIND_FLAT, 0, random);
    }
}

/* Arrowheads that point each way, cropped tight. */
void
examples_add_arrows (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const int base = pick (random, 8, 40), length = base * pick (random, 5, 10) / 10;
      const NfDirection along = pick (random, NF_ACROSS, NF_DOWN);
      const gboolean is_reversed = g_rand_boolean (random);
      const NfColor color = pick_color (random, 40, 250);
      NfImage *image =
        along == NF_DOWN ? nf_image_new (base, length, NULL) : nf_image_new (length, base, NULL);

      for (int i = 0; i < length; i++)
        {
          const int inset = (is_reversed ? i : length - 1 - i) * base / (2 * length);
          const NfRect line = nf_band_rect ((NfBand){ i, i + 1 }, nf_image_bounds (image), along);

          art_fill (image, nf_band_rect ((NfBand){ inset, base - inset }, line, !along), color);
        }
      add_generated (examples, "arrow", (Example){ .clean = image }, KIND_ICON, 0, random);
    }
}

/* Brush marks: noise that changes smoothly over `cell` pixels. From 0 to 1. */
static double
mottle (const NfImage *noise, int x, int y, int cell)
{
  const NfColor *top = nf_image_at (noise, x / cell, y / cell), *bottom = top + noise->width;
  const double u = (double) (x % cell) / cell, v = (double) (y % cell) / cell;

  return ((top[0].r * (1 - u) + top[1].r * u) * (1 - v) +
          (bottom[0].r * (1 - u) + bottom[1].r * u) * v) /
         255;
}

/* Marks with no period, faint or strong, on the frame alone or on the face too. */
void
examples_add_grainy (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const NfSize size = { pick (random, 24, 100), pick (random, 24, 60) };
      const int cell = pick (random, 1, 4), depth = 12 << pick (random, 0, 2);
      const int frame = g_rand_boolean (random) ? pick (random, 2, 4) : size.h;
      const int levels = g_rand_boolean (random) ? 2 : depth;
      g_autoptr (NfImage) noise = test_noise (size.w + 1, size.h + 1, g_rand_int (random));
      Example example = draw_panel (size, pick_color (random, 70, 180), FALSE, 0, random);

      for (int y = 0; y < size.h; y++)
        for (int x = 0; x < size.w; x++)
          if (MIN (MIN (x, size.w - 1 - x), MIN (y, size.h - 1 - y)) < frame)
            nf_image_at (example.clean, x, y)->r +=
              (int) (mottle (noise, x, y, cell) * 0.999 * levels) * depth / (levels - 1);
      example.slice.fill = (NfFills){ NF_TILE, NF_TILE };
      add_generated (examples, "grainy", example, KIND_PATTERN, 0, random);
    }
}

/* Three tiles by three, so that each edge shows its pattern only once. */
void
examples_add_tile_sets (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const int tile = 4 * pick (random, 2, 8), frame = pick (random, 3, tile);
      const int cell = pick (random, 1, 3), shades = pick (random, 2, 5), last = 3 * tile - 1;
      const NfColor color = pick_color (random, 40, 150);
      g_autoptr (NfImage) noise = test_noise (last + 2, last + 2, g_rand_int (random));
      const Example example = { .clean = nf_image_new (last + 1, last + 1, NULL),
                                .slice = { .border = { tile, tile, tile, tile },
                                           .fill = { NF_TILE, NF_TILE } } };

      art_fill (example.clean, nf_image_bounds (example.clean), pick_color (random, 0, 250));
      for (int y = 0; y <= last; y++)
        for (int x = 0; x <= last; x++)
          if (MIN (MIN (x, last - x), MIN (y, last - y)) < frame)
            {
              const int light = (int) (mottle (noise, x, y, cell) * shades) * 100 / shades;

              *nf_image_at (example.clean, x, y) =
                (NfColor){ color.r + light, color.g + light, color.b + light, 255 };
            }
      add_generated (examples, "tile set", example, KIND_PATTERN, 0, random);
    }
}

/* Parchment in a wooden frame, with a medallion on each corner. */
static NfImage *
draw_painted (NfSize size, int radius, GRand *random)
{
  g_autoptr (NfImage) noise = test_noise (size.w + 1, size.h + 1, g_rand_int (random));
  NfImage *image = nf_image_new (size.w, size.h, NULL);
  const int cell = pick (random, 2, 12), depth = pick (random, 30, 110);

  for (int y = 0; y < size.h; y++)
    for (int x = 0; x < size.w; x++)
      {
        const int dx = MIN (x, size.w - 1 - x), dy = MIN (y, size.h - 1 - y);
        const double away = hypot (dx + 0.5 - radius, dy + 0.5 - radius);
        const int mark = (int) (depth * mottle (noise, x, y, cell));
        const int ring = (int) (40 * cos (12 * away / radius));

        if (away <= radius)
          *nf_image_at (image, x, y) = (NfColor){ 200 + ring, 170 + ring, mark, 255 };
        else if (2 * MIN (dx, dy) > 3 * radius)
          *nf_image_at (image, x, y) = (NfColor){ 190 + mark / 2, 170 + mark / 2, 140, 255 };
        else if (2 * MIN (dx, dy) > radius)
          *nf_image_at (image, x, y) = (NfColor){ 60 + mark, 30 + mark, 20, 255 };
      }
  return image;
}

void
examples_add_painted (GArray *examples, int count, GRand *random)
{
  while (count-- > 0)
    {
      const NfSize size = { pick (random, 120, 680), pick (random, 120, 300) };
      const int radius = MIN (size.w, size.h) / pick (random, 8, 14);
      const Example example = {
        .clean = draw_painted (size, radius, random),
        .slice.border = { 2 * radius, 2 * radius, 2 * radius, 2 * radius },
      };

      add_generated (examples, "painted", example, KIND_PAINTED, pick (random, 0, 6), random);
    }
}
