#include "doc/export/policy.h"

#include <glib/gi18n.h>

#include "doc/base/parallel.h"
#include "doc/base/path.h"
#include "doc/base/text.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/ninefold/schema.h"

/* A text's mark is within this many bytes of its start. */
#define MARK_REACH 256

typedef struct
{
  NfExport *export;
  char *source; /* of a file that is made from all the slices */
  gboolean is_art_folder;
  NfVerdict *verdicts;
  NfClaim *claims;
} Review;

static gboolean
is_marked_json (const char *text)
{
  g_autoptr (cJSON) root = *text == '{' ? nf_json_parse (text, NULL) : NULL;
  const cJSON *slices = nf_json_get (root, "slices");

  return (nf_json_get (root, "ninefold") != NULL && slices != NULL &&
          nf_json_get (slices->child, "image_size") != NULL) ||
         g_strcmp0 (cJSON_GetStringValue (nf_json_get (nf_json_get (root, "meta"), "app")),
                    "Ninefold") == 0;
}

/* The first release also marked pasted images, which are art. */
static gboolean
is_marked (const Review *review, GBytes *contents)
{
  const char *text = nf_png_sniff (contents) ? NULL : nf_text_from_bytes (contents, NULL);

  if (text == NULL)
    return !review->is_art_folder && nf_png_is_ours (contents);
  return g_strstr_len (text, MARK_REACH, NF_EXPORT_BANNER) != NULL ||
         g_str_has_prefix (text, "/* ninefold.h: nine-slice layout") || is_marked_json (text);
}

static gboolean
is_art_folder (const NfExport *export)
{
  g_autoptr (GDir) dir = g_dir_open (export->preset->folder, 0, NULL);
  g_autoptr (GHashTable) folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *name;
  GHashTableIter iter;
  gpointer image;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (nf_path_has_suffix (name, NF_DOCUMENT_SUFFIX))
      return TRUE;
  for (g_hash_table_iter_init (&iter, export->record->images);
       g_hash_table_iter_next (&iter, &image, NULL);)
    {
      char *folder = g_path_get_dirname (image);

      if (g_hash_table_add (folders, folder) && nf_is_same_file (folder, export->preset->folder))
        return TRUE;
    }
  return FALSE;
}

static char *
describe_all_slices (const NfExport *export)
{
  g_autoptr (GString) text = g_string_new (export->preset->target);

  for (guint i = 0; i < export->slices->len; i++)
    g_string_append (text, nf_export_slice (export, i)->source);
  return nf_digest_text (text->str);
}

/* For a file that is there, and is not what we would write. */
static NfVerdict
judge_change (const Review *review, const NfOutputFile *file, GBytes *old, NfOwnership owned)
{
  const gboolean is_unchanged = (owned & NF_OWNED_UNCHANGED) != 0;

  if (!is_unchanged &&
      ((owned & NF_OWNED_RIVAL_HOLDS) || ((owned & NF_OWNED_RIVAL) && !(owned & NF_OWNED_KNOWN))))
    return NF_VERDICT_FOREIGN;
  if (file->may_update && file->obstacle != NULL)
    return NF_VERDICT_FOREIGN;
  if (file->may_update)
    return is_unchanged || (owned & NF_OWNED_KNOWN) ? NF_VERDICT_OWN : NF_VERDICT_SHARED;
  if (file->obstacle != NULL)
    return is_unchanged && (owned & NF_OWNED_PRISTINE) ? NF_VERDICT_OWN : NF_VERDICT_FOREIGN;
  /* A claim says nothing of where a link now leads. And beside the art, an image that has changed
   * is likely to have been redrawn by hand. */
  if (is_unchanged ||
      ((owned & NF_OWNED_CLAIMED) && !g_file_test (file->path, G_FILE_TEST_IS_SYMLINK) &&
       !(review->is_art_folder && file->image != NULL)))
    return NF_VERDICT_OWN;
  return is_marked (review, old) ? NF_VERDICT_OWN : NF_VERDICT_FOREIGN;
}

static char *
get_name (const NfExport *export, const NfOutputFile *file)
{
  const char *folder = export->preset->folder;

  if (g_str_has_prefix (file->path, folder) && G_IS_DIR_SEPARATOR (file->path[strlen (folder)]))
    return g_strdelimit (g_strdup (file->path + strlen (folder) + 1), G_DIR_SEPARATOR_S, '/');
  return nf_path_relative (folder, file->path);
}

static gboolean
judge_file (guint index, gpointer data, GError **error)
{
  const Review *review = data;
  const NfExport *export = review->export;
  NfOutputFile *file = export->output->files->pdata[index];
  g_autoptr (GBytes) old = nf_export_read (export, file->path);
  g_autofree char *old_digest = old != NULL ? nf_digest_contents (old) : NULL;
  NfClaim *claim = &review->claims[index];
  const gboolean is_copy = file->bytes != NULL;
  NfOwnership owned;
  gboolean is_same;

  *claim = (NfClaim){ get_name (export, file), NULL, TRUE, old_digest,
                      file->source != NULL ? file->source : review->source };
  owned = old != NULL ? nf_ownership_find (export->records, export->record, claim) : 0;
  if (file->bytes == NULL)
    file->bytes = nf_png_encode (file->image);
  claim->digest = nf_digest_contents (file->bytes);
  review->verdicts[index] = NF_VERDICT_OWN;
  if (old == NULL)
    return TRUE;

  /* Other line ends are no reason to write, and nor are the same pixels from another compressor,
   * unless the file is our own copy of an original that has changed. */
  is_same = g_str_equal (old_digest, claim->digest);
  if (is_same || (file->image != NULL && !(is_copy && (owned & NF_OWNED_PRISTINE)) &&
                  nf_output_file_matches (file, old)))
    {
      review->verdicts[index] = NF_VERDICT_CURRENT;
      claim->is_created =
        (owned & NF_OWNED_PRISTINE) ||
        (!file->may_update && ((is_same && (owned & NF_OWNED_CLAIMED)) || is_marked (review, old)));
      g_free (claim->digest);
      claim->digest = g_steal_pointer (&old_digest);
      return TRUE;
    }
  review->verdicts[index] = judge_change (review, file, old, owned);
  claim->is_created = !file->may_update || (owned & NF_OWNED_PRISTINE);
  return nf_output_file_check_inputs (file, export->input_ids, error);
}

NfVerdict *
nf_export_judge (NfExport *export, GError **error)
{
  const guint count = export->output->files->len;
  g_autofree char *source = describe_all_slices (export);
  g_autofree NfVerdict *verdicts = g_new (NfVerdict, count + 1);
  g_autofree NfClaim *claims = g_new0 (NfClaim, count);
  const gboolean done =
    nf_parallel_for (count, judge_file,
                     &(Review){ export, source, is_art_folder (export), verdicts, claims }, error);

  for (guint i = 0; i < count; i++)
    {
      if (done && !g_str_has_prefix (claims[i].name, "../"))
        nf_export_record_add (export->record, &claims[i]);
      g_free (claims[i].name);
      g_free (claims[i].digest);
    }
  return done ? g_steal_pointer (&verdicts) : NULL;
}

/* Where letter case does not count, a slice that was renamed only in case still has its file. */
static gboolean
is_still_produced (const NfExport *export, const NfClaim *old)
{
  g_autofree char *old_path = nf_export_path (export, old->name, "");

  for (const GSList *link = nf_export_record_find (export->record, old->name, old->part);
       link != NULL; link = link->next)
    {
      g_autofree char *path = nf_export_path (export, ((const NfClaim *) link->data)->name, "");

      if (g_str_equal (path, old_path) || nf_is_same_file (path, old_path))
        return TRUE;
    }
  return FALSE;
}

/* An engine's settings for an image, such as panel.png.meta, stay for as long as the image does. */
static gboolean
accompanies_image (const char *path, GHashTable *removed)
{
  g_autofree char *image =
    g_strndup (path, strrchr (path, '.') != NULL ? strrchr (path, '.') - path : 0);

  return nf_path_has_suffix (image, ".png") && g_file_test (image, G_FILE_TEST_EXISTS) &&
         !g_hash_table_contains (removed, image);
}

/* Adds to `names` the last part of each path in double quotes. */
static void
list_quoted_files (GBytes *contents, GHashTable *names)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  const char *start = data;

  for (const char *at = data; at < data + size; at++)
    {
      if (*at == '"' && memchr (start, '.', at - start) != NULL)
        g_hash_table_add (names, g_strndup (start, at - start));
      if (*at == '"' || *at == '/' || *at == '\n')
        start = at + 1;
    }
}

/* What a programmer added to a shared file may use a stale one, and that in turn its image. */
static GHashTable *
list_still_used (const NfExport *export, const GPtrArray *stale)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; stale->len > 0 && i < export->output->files->len; i++)
    {
      const NfOutputFile *file = export->output->files->pdata[i];

      if (file->may_update)
        list_quoted_files (file->bytes, names);
    }
  for (guint i = 0; i < stale->len; i++)
    {
      const char *name = ((const NfClaim *) stale->pdata[i])->name;
      g_autofree char *path =
        g_hash_table_contains (names, name) && !nf_path_has_suffix (name, ".png")
          ? nf_export_path (export, name, "")
          : NULL;
      g_autoptr (GBytes) contents = path != NULL ? nf_export_read (export, path) : NULL;

      if (contents != NULL)
        list_quoted_files (contents, names);
    }
  return names;
}

static void
judge_stale (NfExport *export, const NfClaim *old, NfFileSet *removals, GHashTable *removed)
{
  g_autofree char *path = nf_export_path (export, old->name, "");
  g_autoptr (GBytes) contents =
    g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : nf_export_read (export, path);
  g_autofree char *digest = contents != NULL ? nf_digest_contents (contents) : NULL;
  g_autofree char *shown = nf_path_display (path);
  const NfOwnership owned =
    nf_ownership_find (export->records, export->record, &(NfClaim){ old->name, .digest = digest });

  if (contents == NULL || g_hash_table_contains (removed, path))
    return;
  if (export->record->document == NULL || accompanies_image (path, removed))
    nf_export_record_add (export->record, old);
  else if (!old->is_created || (owned & NF_OWNED_NEEDED) || strchr (old->name, '/') != NULL ||
           nf_file_ids_contain (export->input_ids, path))
    return;
  else if (owned & NF_OWNED_PRISTINE)
    g_hash_table_add (removed, nf_file_set_add_removal (removals, path)->path);
  else
    g_ptr_array_add (
      export->notes,
      g_strdup_printf (_ ("no longer exported, but left because it has been edited: %s"), shown));
}

void
nf_export_find_stale (NfExport *export, NfFileSet *removals)
{
  const NfExportRecord *previous =
    nf_export_records_find_previous (export->records, export->record);
  g_autoptr (GHashTable) removed = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) stale = g_ptr_array_new ();
  g_autoptr (GHashTable) in_use = NULL;

  /* Images go first, since what accompanies them depends on that. */
  for (int pass = 0; previous != NULL && pass < 2; pass++)
    for (guint i = 0; i < previous->claims->len; i++)
      {
        NfClaim *old = previous->claims->pdata[i];

        if (nf_path_has_suffix (old->name, ".png") == (pass == 0) &&
            !is_still_produced (export, old))
          g_ptr_array_add (stale, old);
      }
  in_use = list_still_used (export, stale);
  for (guint i = 0; i < stale->len; i++)
    {
      const NfClaim *old = stale->pdata[i];

      if (old->part == NULL && !g_hash_table_contains (in_use, old->name))
        judge_stale (export, old, removals, removed);
      else if (old->part == NULL || export->record->document == NULL)
        nf_export_record_add (export->record, old);
    }
}
