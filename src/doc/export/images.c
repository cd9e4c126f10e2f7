#include "doc/export/images.h"

#include "doc/base/path.h"
#include "doc/formats/interface/format.h"

static NfExportImage *
get_image (const NfExport *export, guint index)
{
  return &g_array_index (export->images, NfExportImage, index);
}

char *
nf_export_find_in_place (const NfExport *export, const char *name, const char *original)
{
  const char *folder = export->preset->folder;
  g_autofree char *stem = nf_format_image_names (export->format)->sanitize (name);
  g_autofree char *path = nf_export_path (export, stem, ".png");

  if (nf_is_same_file (path, original))
    return g_path_get_basename (path);
  if (export->format->reaches != NULL && nf_path_has_suffix (original, ".png") &&
      export->format->reaches (folder, original))
    return nf_path_relative (folder, original);
  return NULL;
}

/* Art that is an input, or that another export has made from something else, keeps its name. */
static gboolean
is_free (const NfExport *export, const char *file, const NfExportImage *image, GHashTable *used)
{
  g_autofree char *path = nf_export_path (export, file, "");
  const NfClaim wanted = { (char *) file, .source = image->source };

  return !(nf_ownership_find (export->records, export->record, &wanted) & NF_OWNED_RIVAL) &&
         !nf_file_ids_contain (export->input_ids, path) &&
         g_hash_table_add (used, g_utf8_casefold (file, -1));
}

/* What is added goes in front, since some engines read a scale from the end of a name. */
static char *
choose_file (const NfExport *export, const char *stem, const NfExportImage *image, GHashTable *used)
{
  char *file = g_strconcat (stem, ".png", NULL);

  for (guint attempt = 1; !is_free (export, file, image, used); attempt++)
    {
      g_autofree char *longer = attempt == 1 ? g_strdup_printf ("%.80s-%s", export->stem, stem)
                                             : g_strdup_printf ("%u-%s", attempt, stem);
      g_autofree char *valid = g_utf8_make_valid (longer, -1);
      g_autofree char *legal = nf_format_image_names (export->format)->sanitize (valid);

      g_free (file);
      file = g_strconcat (legal, ".png", NULL);
    }
  return file;
}

void
nf_export_place_images (NfExport *export)
{
  g_autoptr (GHashTable) used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) wanted = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) stems = NULL;

  for (guint i = 0; i < export->images->len; i++)
    {
      NfExportImage *image = get_image (export, i);
      char *in_place = image->original != NULL
                         ? nf_export_find_in_place (export, image->file, image->original)
                         : NULL;

      image->is_in_place = in_place != NULL;
      if (image->is_in_place)
        g_free (image->file);
      else
        g_ptr_array_add (wanted, image->file);
      image->file = in_place;
    }
  stems = nf_names_map (wanted, nf_format_image_names (export->format));
  for (guint i = 0, next = 0; i < export->images->len; i++)
    if (!get_image (export, i)->is_in_place)
      get_image (export, i)->file =
        choose_file (export, stems->pdata[next++], get_image (export, i), used);
}
