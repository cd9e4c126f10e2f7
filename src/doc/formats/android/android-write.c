/* A nine-patch for each slice, under a name that Android takes for a resource. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/formats/android/android-theme.h"
#include "doc/formats/android/android.h"
#include "doc/formats/common/quoting.h"
#include "doc/model/slice-ops.h"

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
    *nf_android_frame_at (file, direction, line, i) = color;
}

static void
mark_edges (NfImage *file, const NfSlice *slice, NfDirection direction)
{
  const NfProfile profile = nf_profile_get (slice, direction);
  const int far_line = nf_android_far_line (file, direction);
  const NfColor black = { 0, 0, 0, 255 }, red = { 255, 0, 0, 255 };
  const NfBand middle = { profile.border[0], profile.length - profile.border[1] };

  for (int i = 0; i <= profile.pins.count; i++)
    paint_run (file, direction, 0, nf_span_between (middle, &profile.pins, i), black);
  paint_run (file, direction, far_line,
             (NfBand){ profile.padding[0], profile.length - profile.padding[1] }, black);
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

gboolean
nf_android_write (NfExport *export, GError **error)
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
