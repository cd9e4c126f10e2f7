#include "doc/editing/checkout.h"

#include <glib/gstdio.h>

#include "doc/base/path.h"
#include "doc/project-io/follow.h"
#include "doc/project-io/save.h"

/* A lock that is older was left by a Git that died. */
#define MAX_LOCK_SECONDS 30

#define LINK_PREFIX "gitdir:"

/* In a submodule or a second work tree, .git is a file that names the real folder. */
static char *
find_git_folder (const char *root)
{
  g_autofree char *path = g_build_filename (root, ".git", NULL);
  g_autofree char *text = NULL;

  if (g_file_get_contents (path, &text, NULL, NULL) && g_str_has_prefix (text, LINK_PREFIX))
    return nf_path_resolve (root, g_strstrip (text + strlen (LINK_PREFIX)));
  return g_steal_pointer (&path);
}

gboolean
nf_checkout_is_running (const NfProject *project)
{
  const char *file = nf_project_get_main_file (project);
  g_autofree char *folder = file != NULL ? g_path_get_dirname (file) : NULL;
  g_autofree char *root = folder != NULL ? nf_path_find_root (folder, ".git") : NULL;
  g_autofree char *git = root != NULL ? find_git_folder (root) : NULL;
  g_autofree char *lock = git != NULL ? g_build_filename (git, "index.lock", NULL) : NULL;
  GStatBuf status;

  return lock != NULL && g_stat (lock, &status) == 0 &&
         ABS (g_get_real_time () / G_USEC_PER_SEC - status.st_mtime) < MAX_LOCK_SECONDS;
}

NfProject *
nf_checkout_read_art (const NfProject *project, GCancellable *cancellable)
{
  g_autoptr (NfProject) fresh = nf_project_copy (project);

  g_ptr_array_unref (fresh->notes);
  nf_image_cache_unref (fresh->cache);

  fresh->notes = g_ptr_array_new_with_free_func (g_free);
  fresh->cache = nf_image_cache_new ();
  while (nf_checkout_is_running (project) && !g_cancellable_is_cancelled (cancellable))
    g_usleep (G_USEC_PER_SEC / 20);
  nf_follow (fresh);
  nf_project_load_images (fresh);
  /* Last, so that it vouches for all that was read. */
  if (nf_checkout_is_running (project) ||
      (project->path != NULL && nf_save_find_conflict (project, project->path) != NF_SAVE_OWN_FILE))
    return NULL;
  return g_steal_pointer (&fresh);
}
