#include "doc/model/image-cache.h"

#include "doc/base/parallel.h"
#include "doc/base/path.h"
#include "doc/codecs/codecs.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/image/tiles.h"

struct NfImageCache
{
  GMutex lock;
  GCond loaded;
  GHashTable *loading; /* the set of sources that some thread is making */
  GHashTable *entries; /* NfImageSource → Entry */
  GHashTable *files; /* path → Entry, for files of several frames, so that each is parsed once */
};

typedef struct
{
  NfImage *image;
  NfImageFile *file;
  GError *error;
} Entry;

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_clear_pointer (&entry->image, nf_image_unref);
  g_clear_pointer (&entry->file, nf_image_file_unref);
  g_clear_error (&entry->error);
  g_free (entry);
}

NfImageCache *
nf_image_cache_new (void)
{
  NfImageCache *self = g_atomic_rc_box_new0 (NfImageCache);

  g_mutex_init (&self->lock);
  g_cond_init (&self->loaded);
  self->loading = nf_image_source_table_new (NULL);
  self->entries = nf_image_source_table_new (free_entry);
  self->files = nf_path_table_new (free_entry);
  return self;
}

NfImageCache *
nf_image_cache_ref (NfImageCache *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_cache (gpointer data)
{
  NfImageCache *self = data;

  g_hash_table_unref (self->entries);
  g_hash_table_unref (self->files);
  g_hash_table_unref (self->loading);
  g_cond_clear (&self->loaded);
  g_mutex_clear (&self->lock);
}

void
nf_image_cache_unref (NfImageCache *self)
{
  g_atomic_rc_box_release_full (self, clear_cache);
}

static void
store (NfImageCache *self, const NfImageSource *source, const NfImage *image, const GError *error)
{
  const Entry entry = { image ? nf_image_ref (image) : NULL, NULL,
                        error ? g_error_copy (error) : NULL };

  g_mutex_lock (&self->lock);
  g_hash_table_insert (self->entries, nf_image_source_ref (source),
                       g_memdup2 (&entry, sizeof entry));
  g_mutex_unlock (&self->lock);
}

void
nf_image_cache_put (NfImageCache *self, const NfImageSource *source, const NfImage *image)
{
  store (self, source, image, NULL);
}

NfImage *
nf_image_cache_peek (NfImageCache *self, const NfImageSource *source, GError **error)
{
  const Entry *entry;
  NfImage *image = NULL;

  if (source->pixels != NULL)
    return nf_image_ref (source->pixels);

  g_mutex_lock (&self->lock);
  entry = g_hash_table_lookup (self->entries, source);
  if (entry != NULL && entry->image != NULL)
    image = nf_image_ref (entry->image);
  else if (entry != NULL && error != NULL)
    g_propagate_error (error, g_error_copy (entry->error));
  g_mutex_unlock (&self->lock);
  return image;
}

static NfImageFile *
open_file (NfImageCache *self, const NfImageSource *source, GError **error)
{
  const Entry *known;
  Entry entry = { 0 };

  if (source->frame == 0)
    return nf_image_file_open (source->path, error);

  g_mutex_lock (&self->lock);
  known = g_hash_table_lookup (self->files, source->path);
  if (known == NULL)
    {
      entry.file = nf_image_file_open (source->path, &entry.error);
      known = g_memdup2 (&entry, sizeof entry);
      g_hash_table_insert (self->files, g_strdup (source->path), (gpointer) known);
    }
  entry.file = known->file != NULL ? nf_image_file_ref (known->file) : NULL;
  if (entry.file == NULL)
    g_propagate_error (error, g_error_copy (known->error));
  g_mutex_unlock (&self->lock);
  return entry.file;
}

static NfImage *
make_from_file (NfImageCache *self, const NfImageSource *source, GError **error)
{
  g_autoptr (NfImageFile) file = open_file (self, source, error);

  return file != NULL ? nf_image_file_decode (file, source->frame, error) : NULL;
}

static NfImage *
make_frame (NfImageCache *self, const NfImageSource *source, GError **error)
{
  g_autoptr (NfImage) sheet = nf_image_cache_load (self, source->parts->source, error);

  return sheet != NULL ? nf_frame_unpack (&source->parts->frame, sheet, error) : NULL;
}

static NfImage *
make_straight (NfImageCache *self, const NfImageSource *source, GError **error)
{
  g_autoptr (NfImage) stored = nf_image_cache_load (self, source->parts->source, error);

  return stored != NULL ? nf_image_unpremultiply (stored, error) : NULL;
}

static NfImage *
make_marked (NfImageCache *self, const NfImageSource *source, GError **error)
{
  const char *path = source->parts->source->path;
  g_autoptr (GBytes) bytes = nf_path_read (path, NF_MAX_BINARY_MIB, error);
  NfImage *image = bytes != NULL ? nf_png_decode (bytes, error) : NULL;

  if (bytes != NULL && image == NULL)
    nf_fail_in (error, path);
  return image;
}

static NfImage *
make_tiles (NfImageCache *self, const NfImageSource *source, GError **error)
{
  g_autoptr (GPtrArray) images = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_image_unref);
  NfTile tiles[NF_PIECE_COUNT];

  for (guint i = 0; i < source->n_parts; i++)
    {
      NfImage *image = nf_image_cache_load (self, source->parts[i].source, error);

      if (image == NULL)
        return NULL;
      g_ptr_array_add (images, image);
      tiles[i] = (NfTile){ image, source->parts[i].frame.rect,
                           nf_image_source_get_base (source->parts[i].source)->path };
    }
  return nf_tiles_join (tiles, source->n_parts, source->n_columns, error);
}

static NfImage *(*const recipes[]) (NfImageCache *, const NfImageSource *, GError **) = {
  [NF_SOURCE_FILE] = make_from_file,    [NF_SOURCE_MARKED] = make_marked,
  [NF_SOURCE_TILES] = make_tiles,       [NF_SOURCE_FRAME] = make_frame,
  [NF_SOURCE_STRAIGHT] = make_straight,
};

/* Threads that want the same image take turns, so that only the first decodes it. */
static void
set_loading (NfImageCache *self, const NfImageSource *source, gboolean is_loading)
{
  g_mutex_lock (&self->lock);
  while (is_loading && g_hash_table_contains (self->loading, source))
    g_cond_wait (&self->loaded, &self->lock);
  if (is_loading)
    g_hash_table_add (self->loading, nf_image_source_ref (source));
  else if (g_hash_table_remove (self->loading, source))
    g_cond_broadcast (&self->loaded);
  g_mutex_unlock (&self->lock);
}

NfImage *
nf_image_cache_load (NfImageCache *self, const NfImageSource *source, GError **error)
{
  GError *failure = NULL;
  NfImage *image = nf_image_cache_peek (self, source, &failure);

  if (image == NULL && failure == NULL)
    {
      set_loading (self, source, TRUE);
      image = nf_image_cache_peek (self, source, &failure);
      if (image == NULL && failure == NULL)
        {
          image = recipes[source->kind](self, source, &failure);
          store (self, source, image, failure);
        }
      set_loading (self, source, FALSE);
    }
  if (image == NULL)
    g_propagate_error (error, failure);
  return image;
}

typedef struct
{
  NfImageCache *cache;
  const GPtrArray *sources;
} Batch;

static gboolean
load_one (guint index, gpointer data, GError **error)
{
  const Batch *batch = data;
  NfImage *image = nf_image_cache_load (batch->cache, batch->sources->pdata[index], NULL);

  g_clear_pointer (&image, nf_image_unref);
  return TRUE;
}

void
nf_image_cache_load_all (NfImageCache *self, const GPtrArray *sources)
{
  nf_parallel_for (sources->len, load_one, &(Batch){ self, sources }, NULL);
}

gboolean
nf_image_cache_reload (NfImageCache *self, const NfImageSource *source, GError **damage)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NfImage) old = nf_image_cache_peek (self, source, NULL);
  g_autoptr (NfImage) image = recipes[source->kind](self, source, &error);

  if (old != NULL && image != NULL && old->file_crc == image->file_crc &&
      nf_image_equal (old, image))
    return FALSE;
  if (old != NULL && image == NULL && source->path != NULL &&
      g_file_test (source->path, G_FILE_TEST_EXISTS))
    {
      g_propagate_error (damage, g_steal_pointer (&error));
      return FALSE;
    }
  store (self, source, image, error);
  return TRUE;
}

void
nf_image_cache_keep_only (NfImageCache *self, const GPtrArray *sources)
{
  GHashTable *kept = nf_image_source_table_new (free_entry);

  g_mutex_lock (&self->lock);
  for (guint i = 0; i < sources->len; i++)
    {
      gpointer source;
      gpointer entry;

      if (g_hash_table_steal_extended (self->entries, sources->pdata[i], &source, &entry))
        g_hash_table_insert (kept, source, entry);
    }
  g_hash_table_unref (self->entries);
  g_hash_table_remove_all (self->files);
  self->entries = kept;
  g_mutex_unlock (&self->lock);
}
