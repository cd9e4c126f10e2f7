#include "doc/editing/refresh.h"

#include <glib/gstdio.h>

#include "doc/base/path.h"
#include "doc/codecs/codecs.h"
#include "doc/codecs/font.h"
#include "doc/detect/moves.h"
#include "doc/editing/neighbors.h"
#include "doc/model/drift.h"
#include "doc/model/slice-mapper.h"
#include "doc/project-io/origin-record.h"
#include "doc/widgets/upkeep.h"

NfFileFacts *
nf_file_facts_new (void)
{
  NfFileFacts *self = g_atomic_rc_box_new (NfFileFacts);

  *self = (NfFileFacts){
    .watched = nf_path_table_new (NULL),
    .folders = nf_path_table_new (NULL),
    .awaiting = nf_path_table_new (NULL),
    .frames = nf_path_table_new (NULL),
    .readings = nf_readings_new (),
    .listings = nf_path_table_new ((GDestroyNotify) g_hash_table_unref),
    .fonts = nf_path_table_new (g_free),
  };
  return self;
}

NfFileFacts *
nf_file_facts_ref (NfFileFacts *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_facts (gpointer data)
{
  const NfFileFacts *self = data;
  GHashTable *const tables[] = { self->watched,  self->folders,  self->awaiting, self->frames,
                                 self->readings, self->listings, self->fonts };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    g_hash_table_unref (tables[i]);
}

void
nf_file_facts_unref (NfFileFacts *self)
{
  g_atomic_rc_box_release_full (self, clear_facts);
}

NfRefresh *
nf_refresh_new (NfDocument *document, GHashTable *touched, NfFileFacts *old)
{
  g_autoptr (GPtrArray) sources = nf_slices_all_sources (nf_document_get_slices (document));
  NfRefresh *self = g_new (NfRefresh, 1);

  *self = (NfRefresh){ nf_project_copy (nf_document_get_project (document)), touched,
                       nf_file_facts_ref (old), nf_file_facts_new (),
                       .damaged = g_ptr_array_new_with_free_func (g_free) };
  /* An image that is not watched would go stale, so undoing its removal must read it afresh. */
  nf_image_cache_keep_only (self->project->cache, sources);
  return self;
}

void
nf_refresh_free (NfRefresh *self)
{
  nf_project_free (self->project);
  g_hash_table_unref (self->touched);
  nf_file_facts_unref (self->old);
  nf_file_facts_unref (self->facts);
  g_clear_pointer (&self->follower, nf_follower_free);
  g_clear_pointer (&self->scanned, g_ptr_array_unref);
  g_clear_pointer (&self->new_images, g_ptr_array_unref);
  g_ptr_array_unref (self->damaged);
  g_clear_error (&self->damage);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_free (self);
}

/* A file's clock may lag, and counts whole seconds. */
static gboolean
was_missed (const NfRefresh *self, const char *path)
{
  GStatBuf status;

  return self->unwatched_since != 0 && g_stat (path, &status) == 0 &&
         MAX (status.st_mtime, status.st_ctime) >= self->unwatched_since / G_USEC_PER_SEC - 1;
}

/* Notes `path` and the file that it links to, and returns whether either has been touched. */
static gboolean
watch (const NfRefresh *self, const char *path)
{
  g_autofree char *real = nf_path_real (path);
  const char *const spellings[] = { path, real };
  gboolean touched = was_missed (self, path);

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      char *folder = g_path_get_dirname (spellings[i]);

      touched |= g_hash_table_contains (self->touched, spellings[i]) ||
                 g_hash_table_contains (self->touched, folder);
      g_hash_table_add (self->facts->watched, g_strdup (spellings[i]));
      g_hash_table_add (self->facts->watched, g_strdup (folder));
      g_hash_table_add (self->facts->folders, folder);
    }
  return touched;
}

static void
count_frames (NfRefresh *self, const char *path, gboolean touched)
{
  gpointer old = g_hash_table_lookup (self->old->frames, path);
  g_autoptr (NfImageFile) file = NULL;
  gpointer count;

  if (nf_path_has_suffix (path, ".png") || g_hash_table_contains (self->facts->frames, path))
    return;
  file = old == NULL || touched ? nf_image_file_open (path, NULL) : NULL;
  count = file != NULL ? GINT_TO_POINTER (nf_image_file_count_frames (file)) : old;
  self->loaded |= count != old;
  g_hash_table_insert (self->facts->frames, g_strdup (path), count);
}

static void
update_image (NfRefresh *self, const NfImageSource *source)
{
  NfImageCache *cache = self->project->cache;
  const gboolean touched = source->path != NULL ? watch (self, source->path) : self->reloaded;
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) damage = NULL;
  g_autoptr (NfImage) image = nf_image_cache_peek (cache, source, &error);

  if (image == NULL && error == NULL)
    self->loaded |= nf_image_cache_reload (cache, source, NULL);
  else if (touched)
    self->reloaded |= nf_image_cache_reload (cache, source, &damage);
  if (damage != NULL)
    g_ptr_array_add (self->damaged, g_strdup (source->path));
  if (self->damage == NULL)
    self->damage = g_steal_pointer (&damage);
  if (source->path != NULL)
    count_frames (self, source->path, touched);
}

/* A font that cannot be read may be half written, and counts as changed once it can. */
static void
update_font (NfRefresh *self, const char *path)
{
  const char *old = g_hash_table_lookup (self->old->fonts, path);
  g_autoptr (GBytes) font = watch (self, path) || old == NULL ? nf_font_read (path, NULL) : NULL;
  char *digest = font != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, font)
                              : g_strdup (old != NULL ? old : "");

  self->reloaded |= old != NULL && !g_str_equal (old, digest);
  g_hash_table_insert (self->facts->fonts, g_strdup (path), digest);
}

/* Returns whether the reading is out of date. One that failed may be waiting for any image. */
static gboolean
watch_reading (const NfRefresh *self, const NfReading *reading)
{
  g_autofree char *record = nf_origin_record_get_path (reading->path);
  g_autoptr (GPtrArray) files =
    reading->project != NULL ? nf_project_list_files (reading->project) : NULL;
  gboolean touched = watch (self, reading->path);

  touched |= watch (self, record);
  for (guint i = 0; files != NULL && i < files->len; i++)
    touched |= watch (self, files->pdata[i]);
  if (reading->error != NULL)
    g_hash_table_add (self->facts->awaiting, g_path_get_dirname (reading->path));
  return touched || (reading->error != NULL && g_hash_table_size (self->touched) > 0);
}

static void
read_origins (NfRefresh *self)
{
  g_autoptr (GPtrArray) origins = nf_slices_origins (self->project->state->slices);
  GHashTable *readings = self->facts->readings;

  for (guint i = 0; i < origins->len; i++)
    {
      const NfReading *old =
        g_hash_table_lookup (self->old->readings, ((const NfOrigin *) origins->pdata[i])->path);

      if (old != NULL && watch_reading (self, old))
        self->reread = TRUE;
      else if (old != NULL)
        g_hash_table_insert (readings, old->path, nf_reading_ref (old));
    }
  if (g_hash_table_size (readings) == origins->len)
    return;
  self->follower = nf_follower_new (self->project, readings);
  for (guint i = 0; i < origins->len; i++)
    watch_reading (self,
                   g_hash_table_lookup (readings, ((const NfOrigin *) origins->pdata[i])->path));
}

/* The old pixels are still in the cache, so even a slice that was never saved can be followed. */
static GPtrArray *
remember_pixels (const NfRefresh *self, const GPtrArray *sources)
{
  const gboolean may_be_touched =
    g_hash_table_size (self->touched) > 0 || self->unwatched_since != 0;
  gboolean touched = FALSE;

  for (guint i = 0; may_be_touched && !touched && i < sources->len; i++)
    if (((const NfImageSource *) sources->pdata[i])->path != NULL)
      touched = watch (self, ((const NfImageSource *) sources->pdata[i])->path);
  return touched
           ? nf_scan_sheets (self->project->state->slices, self->project->cache, NF_SCAN_RECORD)
           : g_ptr_array_ref (self->project->state->slices);
}

static void
await_folder (gpointer folder, gpointer listing, gpointer facts)
{
  g_hash_table_add (((NfFileFacts *) facts)->awaiting, g_strdup (folder));
}

void
nf_refresh_run (NfRefresh *self, GCancellable *cancellable)
{
  const NfProject *project = self->project;
  g_autoptr (GPtrArray) sources = nf_slices_all_sources (project->state->slices);
  g_autoptr (GPtrArray) remembered = remember_pixels (self, sources);

  for (guint i = 0; i < sources->len && !g_cancellable_is_cancelled (cancellable); i++)
    if (((const NfImageSource *) sources->pdata[i])->pixels == NULL)
      update_image (self, sources->pdata[i]);
  if (g_cancellable_is_cancelled (cancellable))
    return;
  if (project->state->font.path != NULL)
    update_font (self, project->state->font.path);
  read_origins (self);
  self->scanned = nf_scan_sheets (remembered, project->cache, NF_SCAN_LOOK);
  self->new_images = nf_find_new_images (project, self->old->listings, self->facts->listings);
  g_hash_table_foreach (self->facts->listings, await_folder, self->facts);
  if (project->path != NULL && watch (self, project->path))
    {
      self->contents = nf_path_read (project->path, NF_MAX_TEXT_MIB, NULL);
      self->is_deleted = !g_file_test (project->path, G_FILE_TEST_EXISTS);
    }
}

typedef struct
{
  const NfRefresh *refresh;
  GHashTable
    *indices; /* as nf_slices_index gives, for the slices whose fingerprints have changed */
} Scan;

/* A slice that has been moved or settled in the meantime is left alone. */
static NfSliceEntry *
take_fingerprint (const NfSliceEntry *slice, gpointer data)
{
  const Scan *scan = data;
  const int index = nf_slices_look_up (scan->indices, slice->id);
  const NfSliceEntry *before =
    index >= 0 ? scan->refresh->project->state->slices->pdata[index] : NULL;
  NfSliceEntry *copy;

  if (before == NULL || !nf_slice_entry_same_place (slice, before) ||
      (nf_slice_entry_has_fingerprint (slice) &&
       slice->fingerprint.hash != before->fingerprint.hash))
    return NULL;
  copy = nf_slice_entry_copy (slice);
  copy->fingerprint = nf_slices_at (scan->refresh->scanned, index)->fingerprint;
  return copy;
}

static void
apply_scan (const NfRefresh *self, NfDocument *document)
{
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);
  Scan scan = { self, indices };
  g_autoptr (NfSliceMapper) mapper = nf_slice_mapper_new (take_fingerprint, &scan);

  for (guint i = 0; i < self->scanned->len; i++)
    if (self->scanned->pdata[i] != self->project->state->slices->pdata[i])
      g_hash_table_insert (indices, GUINT_TO_POINTER (nf_slices_at (self->scanned, i)->id),
                           GUINT_TO_POINTER (i + 1));
  if (g_hash_table_size (indices) > 0)
    nf_document_rewrite (document, nf_slice_mapper_map, mapper);
}

gboolean
nf_refresh_apply (const NfRefresh *self, NfDocument *document, GPtrArray *notes)
{
  g_autoptr (NfState) before = nf_state_ref (nf_document_get_project (document)->state);
  const NfProject *project = nf_document_get_project (document);
  g_autoptr (GPtrArray) joined = NULL;
  g_autoptr (GPtrArray) widgets = NULL;
  gboolean has_followed = FALSE;

  apply_scan (self, document);
  if (self->follower != NULL)
    {
      nf_document_rewrite (document, nf_follower_map, self->follower);
      joined = nf_follower_list_joined (self->follower, before->slices->len);
      nf_document_join (document, joined);
      widgets = nf_state_group_joined (project->state, joined, project->cache);
      if (widgets->len > 0)
        nf_document_rewrite (document, nf_state_take_in, widgets);
      nf_follower_list_notes (self->follower, notes);
      has_followed =
        self->reread && (!nf_slices_equal (before->slices, nf_document_get_slices (document)) ||
                         nf_drift_count (before->slices, NF_DRIFT_NONE) !=
                           nf_drift_count (nf_document_get_slices (document), NF_DRIFT_NONE));
    }
  if (self->reloaded || has_followed)
    nf_document_rewrite (document, nf_state_realign, project->cache);
  nf_document_announce (document, self->loaded || self->reloaded ? NF_CHANGE_ART : 0);
  return self->reloaded || has_followed;
}
