/* `./dev verify mingw` runs this in Wine too, so it uses nothing but GLib. */

#include <errno.h>
#include <glib/gstdio.h>

#include "doc/base/system.h"

static void
remove_folder (gpointer folder)
{
  g_assert_no_errno (g_rmdir (folder));
  g_free (folder);
}

static const char *
make_folder (void)
{
  char *folder = g_dir_make_tmp (NULL, NULL);

  g_assert_nonnull (folder);
  g_test_queue_destroy (remove_folder, folder);
  return folder;
}

static gboolean
is_taken (const char *folder)
{
  g_autoptr (NfLock) lock = nf_lock_try (folder, NF_LOCK_ALONE);

  g_assert_true (lock != NULL || errno == EWOULDBLOCK);
  return lock == NULL;
}

static void
test_lock_alone (void)
{
  const char *folder = make_folder ();
  g_autofree char *same = g_build_filename (folder, ".", NULL);
  NfLock *lock = nf_lock_try (folder, NF_LOCK_ALONE);

  g_assert_nonnull (lock);
  g_assert_true (is_taken (folder));
  g_assert_true (is_taken (same));
  g_assert_false (is_taken (make_folder ()));
  nf_lock_free (lock);
  g_assert_false (is_taken (folder));
}

static void
test_lock_shared (void)
{
  const char *folder = make_folder ();
  NfLock *first = nf_lock_try (folder, NF_LOCK_SHARED);
  NfLock *second = nf_lock_try (folder, NF_LOCK_SHARED);

  g_assert_nonnull (first);
  g_assert_nonnull (second);
  nf_lock_free (first);
  g_assert_true (is_taken (folder));
  nf_lock_free (second);
  g_assert_false (is_taken (folder));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/system/lock-alone", test_lock_alone);
  g_test_add_func ("/system/lock-shared", test_lock_shared);
  return g_test_run ();
}
