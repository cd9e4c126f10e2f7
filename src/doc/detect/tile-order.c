#include "doc/detect/tile-order.h"

#include <math.h>

#include "doc/base/names.h"
#include "doc/base/rect.h"

typedef struct
{
  const NfSliceEntry *slice;
  const NfImage *image;
  NfRect rect;
} Tile;

void
nf_tile_order_clear (NfTileOrder *self)
{
  g_clear_pointer (&self->tiles, g_ptr_array_unref);
}

/* The mean difference between line `i` of one tile and line `j` of another, as long. */
static double
compare_lines (const Tile *a, int i, const Tile *b, int j, NfDirection along)
{
  const NfRect one = nf_band_rect ((NfBand){ i, i + 1 }, a->rect, along);
  const NfRect other = nf_band_rect ((NfBand){ j, j + 1 }, b->rect, along);
  double sum = 0;

  for (int y = 0; y < one.h; y++)
    for (int x = 0; x < one.w; x++)
      {
        const NfColor p = *nf_image_at (a->image, one.x + x, one.y + y);
        const NfColor q = *nf_image_at (b->image, other.x + x, other.y + y);

        sum += (ABS (p.r * p.a - q.r * q.a) + ABS (p.g * p.a - q.g * q.a) +
                ABS (p.b * p.a - q.b * q.a)) /
                 255.0 +
               ABS (p.a - q.a);
      }
  return sum / (double) nf_rect_area (one);
}

static double
measure_seam (const Tile *before, const Tile *after, NfDirection along)
{
  const NfDirection other = nf_other_direction (along);

  if (nf_rect_length (before->rect, other) != nf_rect_length (after->rect, other))
    return HUGE_VAL;
  return compare_lines (before, nf_rect_length (before->rect, along) - 1, after, 0, along);
}

/* The mean of all seams, and of how much the first tile of each row or column differs from one of
 * its sides to the other: a corner does, and a whole button does not. */
static double
measure_seams (const Tile *tiles, guint count, guint n_columns, double *lopsidedness)
{
  double sum = 0;
  int n_seams = 0;

  *lopsidedness = 0;
  for (guint i = 0; i < count; i++)
    for (NfDirection along = NF_ACROSS; along <= NF_DOWN; along++)
      {
        const guint step = along == NF_ACROSS ? 1 : n_columns;

        if (i + step >= count || (along == NF_ACROSS && (i + 1) % n_columns == 0))
          continue;
        sum += measure_seam (&tiles[i], &tiles[i + step], along);
        n_seams++;
        if (i == 0)
          *lopsidedness = fmax (*lopsidedness, measure_seam (tiles, tiles, along));
      }
  return sum / MAX (n_seams, 1);
}

/* Tries every order, in a row and in a column. The middle tile must also run on into itself. */
static guint
order_three (Tile tiles[3])
{
  static const int orders[][3] = { { 0, 1, 2 }, { 0, 2, 1 }, { 1, 0, 2 },
                                   { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 } };
  const Tile given[] = { tiles[0], tiles[1], tiles[2] };
  double least = HUGE_VAL, unused;
  guint best = 3;

  for (guint n_columns = 3; n_columns > 0; n_columns /= 3)
    for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
      {
        const Tile tried[] = { given[orders[i][0]], given[orders[i][1]], given[orders[i][2]] };
        const double cost =
          measure_seams (tried, 3, n_columns, &unused) +
          measure_seam (&tried[1], &tried[1], n_columns == 3 ? NF_ACROSS : NF_DOWN);

        if (cost >= least)
          continue;
        least = cost;
        best = n_columns;
        memcpy (tiles, tried, sizeof tried);
      }
  return best;
}

static gboolean
is_small_letter (char c)
{
  return g_ascii_islower (c) || (guchar) c >= 0x80;
}

/* What all the names start with, up to the end of a word. */
static gsize
measure_common_stem (const Tile *tiles, guint count)
{
  const char *first = tiles->slice->name;
  gsize length = strlen (first);

  for (guint i = 1; i < count; i++)
    while (strncmp (first, tiles[i].slice->name, length) != 0)
      length--;
  while (length > 0 && is_small_letter (first[length]) &&
         (is_small_letter (first[length - 1]) || g_ascii_isupper (first[length - 1])))
    length--;
  return length;
}

/* The piece that the end of a name stands for: “top_left”, “TL” or “nw”. Any other is the centre.
 */
static NfPiece
find_piece (const char *ending)
{
  static const char *const sides[] = {
    "top|upper|north|^[tun]|^[lrcm][tu]$",
    "bottom|lower|south|^[bds]|^[lrcm][bd]$",
    "left|west|^[tubdnscm]?[lw]$|^l[tubdcm]$",
    "right|east|^[tubdnscm]?[re]$|^r[tubdcm]$",
  };
  g_autofree char *word = g_strstrip (g_strdelimit (g_ascii_strdown (ending, -1), "_-.", ' '));
  int has[G_N_ELEMENTS (sides)];

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    has[i] = g_regex_match_simple (sides[i], word, 0, 0);
  return NF_MIDDLE + 3 * (has[1] - has[0]) + has[3] - has[2];
}

static gboolean
order_by_pieces (Tile tiles[NF_PIECE_COUNT])
{
  const gsize stem = measure_common_stem (tiles, NF_PIECE_COUNT);
  Tile ordered[NF_PIECE_COUNT] = { 0 };

  for (int i = 0; i < NF_PIECE_COUNT; i++)
    {
      Tile *place = &ordered[find_piece (tiles[i].slice->name + stem)];

      if (place->slice != NULL)
        return FALSE;
      *place = tiles[i];
    }
  memcpy (tiles, ordered, sizeof ordered);
  return TRUE;
}

static int
compare_places (const void *a, const void *b)
{
  const Tile *one = a, *other = b;

  if (one->image != other->image)
    return nf_compare_names (one->slice->name, other->slice->name);
  return one->rect.y != other->rect.y ? one->rect.y - other->rect.y : one->rect.x - other->rect.x;
}

NfTileOrder
nf_tile_order_find (const GPtrArray *slices, NfImageCache *cache)
{
  g_autoptr (GPtrArray) images = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_image_unref);
  NfTileOrder self = { .n_columns = 3 };
  Tile tiles[NF_PIECE_COUNT];
  double seams, lopsidedness;

  if (slices->len != 3 && slices->len != NF_PIECE_COUNT)
    return self;
  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];
      NfImage *image = nf_image_cache_peek (cache, slice->source, NULL);

      if (image == NULL)
        return self;
      g_ptr_array_add (images, image);
      tiles[i] = (Tile){ slice, image, nf_slice_entry_settings (slice, image).rect };
      if (slice->source->kind == NF_SOURCE_TILES || !nf_image_contains (image, tiles[i].rect))
        return self;
    }
  qsort (tiles, slices->len, sizeof (Tile), compare_places);
  if (slices->len == 3)
    self.n_columns = order_three (tiles);
  else
    order_by_pieces (tiles);
  seams = measure_seams (tiles, slices->len, self.n_columns, &lopsidedness);
  if (isinf (seams))
    return self;
  self.is_seamless = 3 * seams < lopsidedness;
  self.tiles = nf_slices_new ();
  for (guint i = 0; i < slices->len; i++)
    g_ptr_array_add (self.tiles, nf_slice_entry_ref (tiles[i].slice));
  return self;
}

/* Stretching is as good where every line of the middle is the same, and every engine can do it. */
static NfFill
choose_fill (const NfImage *image, int first, int last, NfDirection along)
{
  const Tile whole = { NULL, image, nf_image_bounds (image) };

  for (int line = first + 1; first > 0 && line < nf_rect_length (whole.rect, along) - last; line++)
    if (compare_lines (&whole, first, &whole, line, along) > 0)
      return NF_TILE;
  return NF_STRETCH;
}

NfSliceEntry *
nf_tile_order_join (const NfTileOrder *self, NfImageCache *cache, GError **error)
{
  const guint count = self->tiles->len;
  NfImagePart parts[NF_PIECE_COUNT] = { 0 };
  Tile tiles[NF_PIECE_COUNT] = { 0 };
  g_autoptr (NfImageSource) source = NULL;
  g_autoptr (NfImage) joined = NULL;
  g_autofree char *name = NULL;
  NfSlice settings;
  gsize stem;

  g_return_val_if_fail (count >= 3, NULL);

  for (guint i = 0; i < count; i++)
    {
      const NfSliceEntry *slice = self->tiles->pdata[i];
      g_autoptr (NfImage) image = nf_image_cache_peek (cache, slice->source, NULL);

      tiles[i] = (Tile){ slice, NULL, nf_slice_entry_settings (slice, image).rect };
      parts[i] = (NfImagePart){ slice->source, { slice->settings.rect } };
    }
  source = nf_image_source_new_tiles (parts, count, self->n_columns);
  joined = nf_image_cache_load (cache, source, error);
  if (joined == NULL)
    return NULL;

  settings =
    (NfSlice){ .filter = tiles->slice->settings.filter, .scale = tiles->slice->settings.scale };
  if (self->n_columns == 3)
    settings.border = (NfInsets){ .left = tiles->rect.w, .right = tiles[count - 1].rect.w };
  if (count > self->n_columns)
    {
      settings.border.top = tiles->rect.h;
      settings.border.bottom = tiles[count - 1].rect.h;
    }
  settings.fill =
    (NfFills){ choose_fill (joined, settings.border.left, settings.border.right, NF_ACROSS),
               choose_fill (joined, settings.border.top, settings.border.bottom, NF_DOWN) };
  for (stem = measure_common_stem (tiles, count);
       stem > 0 && strchr ("_-. ", tiles->slice->name[stem - 1]) != NULL;)
    stem--;
  /* Sprites that are only numbered have just their sheet's name in common. */
  name = stem > 0 && !nf_slice_entry_is_unnamed (tiles->slice)
           ? g_strndup (tiles->slice->name, stem)
           : g_strdup (tiles->slice->name);
  return nf_slice_entry_new (name, source, &settings);
}
