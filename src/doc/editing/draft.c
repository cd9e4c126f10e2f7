#include "doc/editing/draft.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/base/system.h"
#include "doc/project-io/open.h"
#include "doc/project-io/save.h"

#define DOCUMENT_NAME "draft.nine.json"
#define ORIGIN_NAME "origin"

/* The stem, the path, the inputs, and what the file held when it was last read or written. */
#define ORIGIN_TYPE "(s^ay^aay@ay)"

struct NfDraft
{
  GMutex mutex;
  char *folder;
  NfLock *lock; /* NULL while the draft is not held */
  gboolean is_discarded;
  NfProject *origin; /* of a claimed draft: all but its state */
};

static NfDraft *
new_named (const char *name)
{
  NfDraft *self = g_atomic_rc_box_new0 (NfDraft);
  g_autofree char *parent = nf_path_in_state ("drafts");

  g_mutex_init (&self->mutex);
  self->folder = g_build_filename (parent, name, NULL);
  return self;
}

NfDraft *
nf_draft_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return new_named (name);
}

NfDraft *
nf_draft_ref (NfDraft *self)
{
  return g_atomic_rc_box_acquire (self);
}

static gboolean
take_lock (NfDraft *self)
{
  if (self->lock == NULL)
    self->lock = nf_lock_try (self->folder, NF_LOCK_ALONE);
  return self->lock != NULL;
}

static void
clear_draft (gpointer data)
{
  NfDraft *self = data;

  g_clear_pointer (&self->lock, nf_lock_free);
  g_clear_pointer (&self->origin, nf_project_free);
  g_free (self->folder);
  g_mutex_clear (&self->mutex);
}

void
nf_draft_unref (NfDraft *self)
{
  g_atomic_rc_box_release_full (self, clear_draft);
}

static GBytes *
describe_origin (const NfProject *project)
{
  g_autoptr (GPtrArray) inputs = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GBytes) contents =
    project->contents != NULL ? g_bytes_ref (project->contents) : g_bytes_new (NULL, 0);
  g_autoptr (GVariant) origin = NULL;

  g_ptr_array_extend (inputs, project->inputs, NULL, NULL);
  origin = g_variant_ref_sink (g_variant_new (
    ORIGIN_TYPE, project->stem, project->path != NULL ? project->path : "", inputs->pdata,
    g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, contents, TRUE)));
  return g_variant_get_data_as_bytes (origin);
}

static NfProject *
read_origin (const NfDraft *self)
{
  g_autofree char *file = g_build_filename (self->folder, ORIGIN_NAME, NULL);
  g_autoptr (GBytes) bytes = nf_path_read (file, NF_MAX_BINARY_MIB, NULL);
  g_autoptr (GVariant) origin = NULL;
  g_autoptr (GVariant) contents = NULL;
  g_autofree char *stem = NULL;
  g_autofree char *path = NULL;
  g_auto (GStrv) inputs = NULL;
  NfProject *project;

  if (bytes == NULL)
    return NULL;
  origin =
    g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE ("(sayaayay)"), bytes, FALSE));
  g_variant_get (origin, ORIGIN_TYPE, &stem, &path, &inputs, &contents);
  project = nf_project_new (stem, NULL);
  for (guint i = 0; inputs[i] != NULL; i++)
    g_ptr_array_add (project->inputs, g_strdup (inputs[i]));
  if (*path != '\0')
    {
      project->path = g_steal_pointer (&path);
      project->contents = g_variant_get_data_as_bytes (contents);
    }
  return project;
}

GPtrArray *
nf_draft_claim_abandoned (void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_draft_unref);
  g_autofree char *parent = nf_path_in_state ("drafts");
  g_autoptr (GDir) dir = g_dir_open (parent, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (NfDraft) draft = new_named (name);

      if (take_lock (draft) && (draft->origin = read_origin (draft)) != NULL)
        g_ptr_array_add (drafts, g_steal_pointer (&draft));
    }
  return drafts;
}

const char *
nf_draft_get_name (const NfDraft *self)
{
  return self->origin->stem;
}

gboolean
nf_draft_write (NfDraft *self, const NfProject *project, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autofree char *document = g_build_filename (self->folder, DOCUMENT_NAME, NULL);
  g_autofree char *origin_file = g_build_filename (self->folder, ORIGIN_NAME, NULL);
  g_autoptr (GBytes) origin = describe_origin (project);
  g_autoptr (NfFileSet) output = nf_file_set_new ();
  g_autoptr (NfProject) written = NULL;

  if (self->is_discarded)
    return TRUE;
  if (g_mkdir_with_parents (self->folder, 0700) != 0 || !take_lock (self))
    return nf_fail_errno (error, self->folder, errno);
  written = nf_save_prepare (project, document, output, error);
  /* Last, so that a draft with an origin is whole. */
  nf_file_set_add_bytes (output, origin_file, origin);
  return written != NULL && nf_file_set_commit (output, NULL, error);
}

/* Images in the draft's own folder were pasted, and must not go when the folder does. */
static GHashTable *
detach_pasted_images (const NfDraft *self, const NfProject *project)
{
  g_autoptr (GPtrArray) sources = nf_slices_all_sources (project->state->slices);
  GHashTable *moves = nf_image_source_table_new ((GDestroyNotify) nf_image_source_unref);

  for (guint i = 0; i < sources->len; i++)
    {
      const NfImageSource *source = sources->pdata[i];
      g_autofree char *folder = source->path != NULL ? g_path_get_dirname (source->path) : NULL;
      g_autoptr (NfImage) image = g_strcmp0 (folder, self->folder) == 0
                                    ? nf_image_cache_load (project->cache, source, NULL)
                                    : NULL;

      if (image != NULL)
        g_hash_table_insert (moves, nf_image_source_ref (source),
                             nf_image_source_new_unsaved (source->name, image));
    }
  return moves;
}

NfProject *
nf_draft_read (NfDraft *self, GError **error)
{
  g_autofree char *document = g_build_filename (self->folder, DOCUMENT_NAME, NULL);
  g_autoptr (NfProject) drafted = nf_open ((const char *const[]){ document, NULL },
                                           &(NfOpenOptions){ .skip_following = TRUE }, error);
  g_autoptr (GHashTable) moves = drafted != NULL ? detach_pasted_images (self, drafted) : NULL;
  NfProject *project;

  if (drafted == NULL)
    return NULL;
  project = nf_project_copy (self->origin);
  nf_state_replace (&project->state, nf_state_ref (drafted->state));
  nf_project_set_slices (project, nf_slices_move_sources (drafted->state->slices, moves));
  return project;
}

void
nf_draft_discard (NfDraft *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  const char *name;

  self->is_discarded = TRUE;
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *file = g_build_filename (self->folder, name, NULL);

      g_unlink (file);
    }
  g_clear_pointer (&self->lock, nf_lock_free);
  g_rmdir (self->folder);
}
