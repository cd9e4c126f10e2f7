#include "app/screen/screenshot.h"

#include "doc/codecs/codecs.h"
#include "doc/editing/worker.h"

typedef struct
{
  char *path;
  NfImage *image;
  GError *error;
} Loading;

struct NfScreenshot
{
  NfWorker *worker;
  Loading last;
  void (*on_loaded) (gpointer data);
  gpointer data;
};

static void
clear_loading (Loading *loading)
{
  g_clear_pointer (&loading->path, g_free);
  g_clear_pointer (&loading->image, nf_image_unref);
  g_clear_error (&loading->error);
}

static void
free_loading (gpointer loading)
{
  clear_loading (loading);
  g_free (loading);
}

static gpointer
prepare (gpointer owner)
{
  return g_memdup2 (&(Loading){ g_strdup (((NfScreenshot *) owner)->last.path) }, sizeof (Loading));
}

static void
load (gpointer job, GCancellable *cancellable)
{
  Loading *loading = job;
  g_autoptr (NfImageFile) file =
    *loading->path != '\0' ? nf_image_file_open (loading->path, &loading->error) : NULL;

  if (file != NULL)
    loading->image = nf_image_file_decode (file, 0, &loading->error);
}

static void
finish (gpointer owner, gpointer job)
{
  NfScreenshot *self = owner;
  const Loading old = self->last;

  self->last = *(Loading *) job;
  *(Loading *) job = old;
  self->on_loaded (self->data);
}

NfScreenshot *
nf_screenshot_new (void (*on_loaded) (gpointer data), gpointer data)
{
  static const NfWorkerFuncs funcs = { prepare, load, finish, free_loading };
  NfScreenshot *self = g_new (NfScreenshot, 1);

  *self = (NfScreenshot){ nf_worker_new (&funcs, self), { g_strdup ("") }, on_loaded, data };
  return self;
}

void
nf_screenshot_free (NfScreenshot *self)
{
  nf_worker_free (self->worker);
  clear_loading (&self->last);
  g_free (self);
}

void
nf_screenshot_set_path (NfScreenshot *self, const char *path)
{
  if (g_str_equal (path, self->last.path))
    return;
  g_free (self->last.path);
  self->last.path = g_strdup (path);
  nf_worker_cancel (self->worker);
  nf_worker_request (self->worker, 0);
}

const NfImage *
nf_screenshot_get_image (const NfScreenshot *self)
{
  return self->last.image;
}

const GError *
nf_screenshot_get_error (const NfScreenshot *self)
{
  return self->last.error;
}
