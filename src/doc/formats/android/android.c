/* Android's nine-patch: a PNG whose one-pixel frame marks what stretches and where content goes.
 * The compiled form, from inside an APK, has a chunk in place of the frame. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/codecs/nine-patch.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/formats/android/android.h"
#include "doc/formats/interface/format.h"
#include "doc/model/slice-ops.h"

#define LAYOUT_CHUNK "npLb"

/* Offsets in the patch chunk. */
#define COUNTS_AT 1
#define PADDING_AT 12
#define DIVISIONS_AT 32

/* The marked runs along one edge. Those past the array are counted, and `end` is the last one's. */
typedef struct
{
  NfBand bands[NF_MAX_PINS + 1];
  int count, end;
} Runs;

/* The pixels of a frame that Android's tools would refuse. */
typedef struct
{
  int count;
  int x, y;             /* of the first */
  gboolean has_dropped; /* one of them did not count as a mark */
} Strays;

static gboolean
recognize (const NfInput *input)
{
  return nf_nine_patch_sniff (input->path, input->bytes);
}

static void
add_run (Runs *runs, int from, int to)
{
  const gboolean continues = runs->count > 0 && runs->end == from;

  if (from == to)
    return;
  runs->count += !continues;
  runs->end = to;
  if (runs->count > (int) G_N_ELEMENTS (runs->bands))
    return;
  if (!continues)
    runs->bands[runs->count - 1].from = from;
  runs->bands[runs->count - 1].to = to;
}

/* The gaps between runs keep their size, which makes them pins. With no runs, all stretches. */
static gboolean
set_stretch (NfProfile *profile, const Runs *runs, GError **error)
{
  if (runs->count > NF_MAX_PINS + 1)
    return nf_fail (error, NF_ERROR_LIMIT,
                    _ ("%d stretch runs on one edge need more pins than the limit of %d"),
                    runs->count, NF_MAX_PINS);
  profile->border[0] = runs->bands[0].from;
  profile->border[1] = runs->count > 0 ? profile->length - runs->end : 0;
  for (int i = 1; i < runs->count; i++)
    profile->pins.bands[profile->pins.count++] =
      (NfBand){ runs->bands[i - 1].to, runs->bands[i].from };
  return TRUE;
}

static gboolean
is_color (NfColor pixel, guint8 r, guint8 g, guint8 b)
{
  return pixel.r == r && pixel.g == g && pixel.b == b && pixel.a == 255;
}

/* Tools other than Android's own let nearly black pass for a mark. */
static gboolean
is_mark (NfColor pixel)
{
  return pixel.a >= 128 && (pixel.r | pixel.g | pixel.b) < 128;
}

static Runs
scan_edge (const NfImage *file, NfDirection direction, gboolean is_far, Strays *strays)
{
  const gboolean across = direction == NF_ACROSS;
  const int length = (across ? file->width : file->height) - 2;
  const int line = is_far ? nf_android_far_line (file, direction) : 0;
  Runs runs = { 0 };

  for (int i = 0; i < length; i++)
    {
      const int x = across ? i + 1 : line;
      const int y = across ? line : i + 1;
      const NfColor pixel = *nf_image_at (file, x, y);

      if (is_mark (pixel))
        add_run (&runs, i, i + 1);
      if (pixel.a == 0 || is_color (pixel, 0, 0, 0) || is_color (pixel, 255, 255, 255) ||
          (is_far && is_color (pixel, 255, 0, 0)))
        continue;
      if (strays->count++ == 0)
        *strays = (Strays){ 1, x, y };
      strays->has_dropped |= !is_mark (pixel);
    }
  return runs;
}

/* Layout bounds are red runs from the ends of a far edge. */
static void
read_layout_bounds (const NfImage *file, NfDirection direction, NfProfile *profile)
{
  const int line = nf_android_far_line (file, direction);
  int *outset = profile->outset;

  while (outset[0] < profile->length &&
         is_color (*nf_android_frame_at (file, direction, line, outset[0]), 255, 0, 0))
    outset[0]++;
  while (outset[0] + outset[1] < profile->length &&
         is_color (*nf_android_frame_at (file, direction, line, profile->length - 1 - outset[1]),
                   255, 0, 0))
    outset[1]++;
}

static void
note_strays (NfImport *import, const Strays *strays)
{
  g_autofree char *message = g_strdup_printf (
    ngettext (
      "%d frame pixel, at %d, %d, is neither black nor clear; it counts as a mark if it is dark and mostly opaque",
      "%d frame pixels, such as the one at %d, %d, are neither black nor clear; those that are dark and mostly opaque count as marks",
      strays->count),
    strays->count, strays->x, strays->y);

  if (strays->has_dropped)
    nf_import_lose (import, NULL, message);
  else if (strays->count > 0)
    nf_import_correct (import, NULL, message);
}

static gboolean
read_frame (NfImport *import, const NfImage *file, NfSlice *settings, GError **error)
{
  Strays strays = { 0 };
  const Runs content[] = { scan_edge (file, NF_ACROSS, TRUE, &strays),
                           scan_edge (file, NF_DOWN, TRUE, &strays) };

  settings->has_padding = content[NF_ACROSS].count > 0 || content[NF_DOWN].count > 0;
  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    {
      const Runs stretch = scan_edge (file, direction, FALSE, &strays);
      const Runs *inside = &content[direction];
      NfProfile profile = nf_profile_get (settings, direction);

      if (!set_stretch (&profile, &stretch, error))
        return FALSE;
      profile.padding[0] = inside->count > 0 ? inside->bands[0].from : profile.border[0];
      profile.padding[1] = inside->count > 0 ? profile.length - inside->end : profile.border[1];
      read_layout_bounds (file, direction, &profile);
      nf_profile_set (settings, direction, &profile);
    }
  if (content[NF_ACROSS].count > 1 || content[NF_DOWN].count > 1)
    nf_import_lose (import, NULL, _ ("a padding line has gaps, which were taken as part of it"));
  note_strays (import, &strays);
  return TRUE;
}

static int
get_int (const guint8 *bytes, gsize index)
{
  gint32 value;

  memcpy (&value, bytes + index * sizeof value, sizeof value);
  return GINT32_FROM_BE (value);
}

static gboolean
read_divisions (const guint8 *divisions, int count, int length, Runs *runs)
{
  for (int i = 0; i + 1 < count; i += 2)
    {
      const NfBand run = { get_int (divisions, i), get_int (divisions, i + 1) };

      if (run.from < runs->end || run.to < run.from || run.to > length)
        return FALSE;
      add_run (runs, run.from, run.to);
    }
  return count % 2 == 0;
}

static gboolean
fail_in_chunk (const NfInput *input, const guint8 *place, const char *cause, GError **error)
{
  const guint8 *start = g_bytes_get_data (input->bytes, NULL);

  return nf_fail (error, NF_ERROR_INVALID, _ ("the nine-patch chunk is damaged near byte %lu: %s"),
                  (unsigned long) (place - start), cause);
}

static gboolean
read_chunks (const NfInput *input, NfSlice *settings, GError **error)
{
  gsize length;
  const guint8 *chunk = nf_png_find_chunk (input->bytes, NF_NINE_PATCH_CHUNK, &length);
  const guint8 *counts = chunk + COUNTS_AT;
  const guint8 *divisions;

  if (length < DIVISIONS_AT || length < DIVISIONS_AT + sizeof (gint32) * (counts[0] + counts[1]))
    return fail_in_chunk (input, chunk, _ ("it ends too soon"), error);
  divisions = chunk + DIVISIONS_AT;
  settings->has_padding = TRUE;
  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    {
      NfProfile profile = nf_profile_get (settings, direction);
      Runs runs = { 0 };

      if (!read_divisions (divisions, counts[direction], profile.length, &runs))
        return fail_in_chunk (input, divisions,
                              _ ("its stretch runs do not ascend within the image"), error);
      if (!set_stretch (&profile, &runs, error))
        return FALSE;
      for (int side = 0; side < 2; side++)
        profile.padding[side] = get_int (chunk + PADDING_AT, 2 * direction + side);
      nf_profile_set (settings, direction, &profile);
      divisions += sizeof (gint32) * counts[direction];
    }
  chunk = nf_png_find_chunk (input->bytes, LAYOUT_CHUNK, &length);
  /* This chunk alone is little-endian. */
  for (gsize i = 0; chunk != NULL && length >= sizeof (NfInsets) && i < 4; i++)
    ((int *) &settings->outset)[i] =
      (int) MIN (GUINT32_SWAP_LE_BE ((guint32) get_int (chunk, i)), NF_MAX_SIDE);
  return TRUE;
}

static gboolean
read_android (NfImport *import, GError **error)
{
  const NfInput *input = import->input;
  g_autoptr (NfImageSource) source = nf_image_source_new (input->path, 0);
  g_autoptr (NfImage) file = nf_png_decode (input->bytes, error);
  g_autoptr (NfImage) art = file != NULL ? nf_nine_patch_get_art (input->bytes, file, error) : NULL;
  NfSlice settings = { 0 };

  if (art == NULL)
    return FALSE;
  settings.rect = nf_image_bounds (art);
  if (nf_nine_patch_is_compiled (input->bytes) ? !read_chunks (input, &settings, error)
                                               : !read_frame (import, file, &settings, error))
    return FALSE;
  nf_image_cache_put (import->project->cache, source, art);
  settings.rect = (NfRect){ 0 };
  return nf_import_add (import, source->name, source, &settings, NF_BORDERS_GIVEN, error);
}

/* There is no upright SeekBar, and a font must be in a folder of its own. */
static const NfWidgetAbilities widget_abilities = {
  .lacks_vertical = { [NF_WIDGET_SLIDER] = TRUE },
  .lacks_font = TRUE,
};

const NfFormat nf_format_android = {
  .id = "android",
  .title = N_("Android nine-patch"),
  .suffixes = { ".9.png" },
  .recognize = recognize,
  .read = read_android,
  .write = nf_android_write,
  .abilities = {
    .small = NF_SMALL_SHRINKS,
    .max_cells = 127,
    .outsets = NF_OUTSETS_WITHIN_PADDING,
    .carries = NF_PROPERTY (PADDING),
    .needs_middle = TRUE,
    .needs_content = TRUE,
  },
  .widgets = &widget_abilities,
  .is_engine = TRUE,
};
