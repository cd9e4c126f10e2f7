#include "config.h"

#include "app/state/typesetter.h"

#include "app/state/typeface.h"
#include "doc/base/path.h"
#include "doc/codecs/font.h"
#include "doc/editing/worker.h"

#define PIXEL_FONT RESOURCE_PATH "/sample.ttf"
#define PIXEL_FONT_SIZE 12
#define MAX_CACHED_PIXELS (1 << 23)
#define ENTRY_PIXELS 4096 /* what the smallest text counts as, which limits their number */

typedef struct
{
  char *path;    /* NULL where the document has no font */
  GBytes *bytes; /* until the job has run, those of the font in use */
  NfTypeface *typeface;
  GError *error;
  gboolean is_same;
} Font;

struct _NfTypesetter
{
  GObject parent_instance;

  NfDocument *document;
  NfWorker *worker;
  Font font;
  NfTypeface *pixel_font; /* made when it is first needed */
  GHashTable *cache;      /* size, width and text → NfImage */
  gint64 n_cached_pixels;
};

G_DEFINE_FINAL_TYPE (NfTypesetter, nf_typesetter, G_TYPE_OBJECT)

static guint loaded_signal;

static void
clear_font (Font *font)
{
  g_clear_pointer (&font->path, g_free);
  g_clear_pointer (&font->bytes, g_bytes_unref);
  g_clear_pointer (&font->typeface, nf_typeface_free);
  g_clear_error (&font->error);
}

static void
free_font (gpointer font)
{
  clear_font (font);
  g_free (font);
}

static gpointer
prepare (gpointer owner)
{
  NfTypesetter *self = owner;
  const char *path = nf_document_get_project (self->document)->state->font.path;
  GBytes *bytes = self->font.typeface != NULL ? self->font.bytes : NULL;

  if (path == NULL && self->font.path == NULL)
    return NULL;
  return g_memdup2 (&(Font){ g_strdup (path), bytes != NULL ? g_bytes_ref (bytes) : NULL },
                    sizeof (Font));
}

static void
load (gpointer job, GCancellable *cancellable)
{
  Font *font = job;
  g_autoptr (GBytes) old = font->bytes;

  font->bytes = font->path != NULL ? nf_font_read (font->path, &font->error) : NULL;
  font->is_same = font->bytes != NULL && old != NULL && g_bytes_equal (font->bytes, old);
  if (font->bytes == NULL || font->is_same)
    return;
  font->typeface = nf_typeface_new (font->bytes, &font->error);
  if (font->typeface == NULL)
    nf_fail_in (&font->error, font->path);
}

static void
empty_cache (NfTypesetter *self)
{
  g_hash_table_remove_all (self->cache);
  self->n_cached_pixels = 0;
}

static void
finish (gpointer owner, gpointer job)
{
  NfTypesetter *self = owner;
  Font *font = job;
  const Font old = self->font;

  if (font->is_same)
    return;
  self->font = *font;
  *font = old;
  empty_cache (self);
  g_signal_emit (self, loaded_signal, 0);
}

static void
on_document_changed (NfTypesetter *self, NfChange change)
{
  const char *path = nf_document_get_project (self->document)->state->font.path;

  if ((change & NF_CHANGE_ART) || g_strcmp0 (path, self->font.path) != 0)
    nf_worker_request (self->worker, 0);
}

NfTypesetter *
nf_typesetter_new (NfDocument *document)
{
  NfTypesetter *self = g_object_new (NF_TYPE_TYPESETTER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self, 0);
  return self;
}

static NfTypeface *
get_pixel_font (NfTypesetter *self)
{
  if (self->pixel_font == NULL)
    {
      g_autoptr (GBytes) bytes = g_resources_lookup_data (PIXEL_FONT, 0, NULL);

      self->pixel_font = nf_typeface_new (bytes, NULL);
    }
  return self->pixel_font;
}

static NfImage *
render (gpointer data, const char *text, int size, int width)
{
  NfTypesetter *self = data;
  const NfFont *font = &nf_document_get_project (self->document)->state->font;
  const gboolean is_own = self->font.typeface != NULL && font->path != NULL;
  const gboolean is_small = !is_own && size <= NF_LARGEST_PIXEL_FONT;
  const int em = is_own ? font->size : is_small ? PIXEL_FONT_SIZE : size;
  g_autofree char *key = g_strdup_printf ("%d %d %s", em, width, text);
  NfImage *image = g_hash_table_lookup (self->cache, key);

  if (image != NULL)
    return nf_image_ref (image);
  if (self->n_cached_pixels > MAX_CACHED_PIXELS)
    empty_cache (self);
  image = nf_typeface_render (is_own     ? self->font.typeface
                              : is_small ? get_pixel_font (self)
                                         : NULL,
                              text, em, width);
  self->n_cached_pixels += ENTRY_PIXELS + (gint64) image->width * image->height;
  g_hash_table_insert (self->cache, g_steal_pointer (&key), image);
  return nf_image_ref (image);
}

NfLettering
nf_typesetter_get_lettering (NfTypesetter *self)
{
  return (NfLettering){ render, self };
}

const GError *
nf_typesetter_get_error (NfTypesetter *self)
{
  return self->font.error;
}

gboolean
nf_typesetter_is_busy (NfTypesetter *self)
{
  return nf_worker_is_busy (self->worker);
}

static void
nf_typesetter_finalize (GObject *object)
{
  NfTypesetter *self = NF_TYPESETTER (object);

  nf_worker_free (self->worker);
  clear_font (&self->font);
  g_clear_pointer (&self->pixel_font, nf_typeface_free);
  g_hash_table_unref (self->cache);
  g_object_unref (self->document);

  G_OBJECT_CLASS (nf_typesetter_parent_class)->finalize (object);
}

static void
nf_typesetter_class_init (NfTypesetterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_typesetter_finalize;

  loaded_signal = g_signal_new ("loaded", NF_TYPE_TYPESETTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
nf_typesetter_init (NfTypesetter *self)
{
  static const NfWorkerFuncs funcs = { prepare, load, finish, free_font };

  self->worker = nf_worker_new (&funcs, self);
  self->cache =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) nf_image_unref);
}
