/* Android's nine-patch: a PNG whose one-pixel frame marks what stretches and where content goes.
 * The compiled form, from inside an APK, has a chunk in place of the frame. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/codecs/nine-patch.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/formats/android/android-theme.h"
#include "doc/formats/common/quoting.h"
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

/* The near edges, top and left, mark what stretches, and the far ones where content goes. */
static Runs
scan_edge (const NfImage *file, NfDirection direction, gboolean is_far, Strays *strays)
{
  const gboolean across = direction == NF_ACROSS;
  const int length = (across ? file->width : file->height) - 2;
  const int line = is_far ? (across ? file->height : file->width) - 1 : 0;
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

/* The pixel at `place` along a frame's `line`. */
static NfColor *
edge_at (const NfImage *file, NfDirection direction, int line, int place)
{
  return direction == NF_ACROSS ? nf_image_at (file, place + 1, line)
                                : nf_image_at (file, line, place + 1);
}

static int
get_far_line (const NfImage *file, NfDirection direction)
{
  return (direction == NF_ACROSS ? file->height : file->width) - 1;
}

/* Layout bounds are red runs from the ends of a far edge. */
static void
read_layout_bounds (const NfImage *file, NfDirection direction, NfProfile *profile)
{
  const int line = get_far_line (file, direction);
  int *outset = profile->outset;

  while (outset[0] < profile->length &&
         is_color (*edge_at (file, direction, line, outset[0]), 255, 0, 0))
    outset[0]++;
  while (outset[0] + outset[1] < profile->length &&
         is_color (*edge_at (file, direction, line, profile->length - 1 - outset[1]), 255, 0, 0))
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

/* A resource's name becomes a field in Java. */
static const char *const java_keywords[] = {
  "abstract",  "assert",       "boolean",  "break",      "byte",    "case",       "catch",
  "char",      "class",        "const",    "continue",   "default", "do",         "double",
  "else",      "enum",         "extends",  "false",      "final",   "finally",    "float",
  "for",       "goto",         "if",       "implements", "import",  "instanceof", "int",
  "interface", "long",         "native",   "new",        "null",    "package",    "private",
  "protected", "public",       "return",   "short",      "static",  "strictfp",   "super",
  "switch",    "synchronized", "this",     "throw",      "throws",  "transient",  "true",
  "try",       "void",         "volatile", "while",      NULL,
};

static char *
sanitize_resource (const char *name)
{
  /* Other files refer to a resource by name, so one like `abs__bar` must stay as it is. */
  const gboolean is_legal =
    g_ascii_islower (*name) && name[strspn (name, G_CSET_a_2_z G_CSET_DIGITS "_")] == '\0';
  g_autofree char *identifier = is_legal ? g_strdup (name) : nf_sanitize_lower_identifier (name);
  g_autofree char *file = nf_sanitize_file (identifier);

  return g_strconcat (*file == '_' ? "ui" : "", file, NULL);
}

static const NfNameStyle resource_names = { sanitize_resource, '_', java_keywords };

static void
paint_run (NfImage *file, NfDirection direction, int line, NfBand run, NfColor color)
{
  for (int i = run.from; i < run.to; i++)
    *edge_at (file, direction, line, i) = color;
}

static void
mark_run (NfImage *file, NfDirection direction, int line, int from, int to)
{
  paint_run (file, direction, line, (NfBand){ from, to }, (NfColor){ .a = 255 });
}

static void
mark_edges (NfImage *file, const NfSlice *slice, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (slice, direction);
  const int far_line = get_far_line (file, direction);
  const NfColor red = { 255, 0, 0, 255 };
  int from = profile.border[0];

  for (int i = 0; i < profile.pins.count; i++)
    {
      mark_run (file, direction, 0, from, profile.pins.bands[i].from);
      from = profile.pins.bands[i].to;
    }
  mark_run (file, direction, 0, from, profile.length - profile.border[1]);
  mark_run (file, direction, far_line, profile.padding[0], profile.length - profile.padding[1]);
  paint_run (file, direction, far_line, (NfBand){ 0, profile.outset[0] }, red);
  paint_run (file, direction, far_line,
             (NfBand){ profile.length - profile.outset[1], profile.length }, red);
}

/* Only a frame can hold an outset. */
static gboolean
has_frame (const NfExportSlice *slice)
{
  return !slice->plain || !nf_insets_equal (slice->settings.outset, (NfInsets){ 0 });
}

static const char *
get_suffix (const NfExportSlice *slice)
{
  return has_frame (slice) ? ".9.png" : ".png";
}

static gboolean
write_patch (NfExport *export, guint index, const char *name, GError **error)
{
  const NfImage *art = nf_export_image_of (export, index)->image;
  const NfExportSlice *slice = nf_export_slice (export, index);
  g_autoptr (NfImage) file = has_frame (slice)
                               ? nf_image_new_like (art, art->width + 2, art->height + 2, error)
                               : nf_image_ref (art);

  if (file == NULL)
    return nf_fail_in_slice (error, nf_export_slice (export, index)->name);
  if (has_frame (slice))
    {
      nf_image_copy_rect (file, 1, 1, art, nf_image_bounds (art));
      mark_edges (file, &slice->settings, NF_ACROSS);
      mark_edges (file, &slice->settings, NF_DOWN);
    }
  nf_export_tie_to_slice (export, nf_export_add_image (export, name, get_suffix (slice), file),
                          index);
  return TRUE;
}

/* Android names a resource after its file, less every extension, and refuses two of one name. */
static gboolean
check_duplicates (const NfExport *export,
                  const GPtrArray *names,
                  const GPtrArray *theme,
                  GError **error)
{
  g_autofree char *kind = g_path_get_basename (export->preset->folder);
  g_autoptr (GDir) dir = g_dir_open (export->preset->folder, 0, NULL);
  g_autoptr (GHashTable) resources = g_hash_table_new (g_str_hash, g_str_equal);
  /* What this export wrote before, with or without a frame, is about to be removed. */
  const NfExportRecord *previous =
    nf_export_records_find_previous (export->records, export->record);
  const char *file;

  if (dir == NULL || !(g_str_has_prefix (kind, "drawable") || g_str_has_prefix (kind, "mipmap")))
    return TRUE;
  for (guint i = 0; i < names->len; i++)
    g_hash_table_insert (resources, names->pdata[i],
                         (gpointer) get_suffix (nf_export_slice (export, i)));
  for (guint i = 0; i < theme->len; i++)
    g_hash_table_insert (resources, theme->pdata[i], (gpointer) ".xml");
  while ((file = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *resource = g_strndup (file, strcspn (file, "."));
      g_autofree char *path = nf_export_path (export, file, "");

      if (g_hash_table_contains (resources, resource) &&
          !g_str_equal (file + strlen (resource), g_hash_table_lookup (resources, resource)) &&
          (previous == NULL || nf_export_record_find (previous, file, NULL) == NULL) &&
          !g_str_has_suffix (file, "~"))
        {
          nf_fail (
            error, NF_ERROR_CONFLICT,
            _ (
              "Android would refuse a second resource called “%s”; move this file, or rename the slice"),
            resource);
          return nf_fail_in (error, path);
        }
    }
  return TRUE;
}

static gboolean
write_android (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) names = nf_export_map_names (export, &resource_names);
  g_autoptr (GPtrArray) theme = nf_android_name_theme (export, &resource_names, names);

  if (!check_duplicates (export, names, theme, error))
    return FALSE;
  for (guint i = 0; i < export->slices->len; i++)
    if (!write_patch (export, i, names->pdata[i], error))
      return FALSE;
  export->usage = theme->len > 0 ? nf_android_add_theme (export, theme, names)
                                 : g_strdup_printf ("android:background=\"@drawable/%s\"",
                                                    (const char *) names->pdata[0]);
  return TRUE;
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
  .write = write_android,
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
