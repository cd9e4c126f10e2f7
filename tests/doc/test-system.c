/* `./dev verify mingw` runs this in Wine too, so it uses nothing but GLib. */

#include <errno.h>
#include <glib/gstdio.h>

#include "doc/system.h"

static char *
make_folder (const char *name)
{
  char *folder = g_build_filename (g_get_user_state_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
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
  g_autofree char *folder = make_folder ("one");
  g_autofree char *same = make_folder ("one/../one");
  g_autofree char *other = make_folder ("other");
  NfLock *lock = nf_lock_try (folder, NF_LOCK_ALONE);

  g_assert_nonnull (lock);
  g_assert_true (is_taken (folder));
  g_assert_true (is_taken (same));
  g_assert_false (is_taken (other));
  nf_lock_free (lock);
  g_assert_false (is_taken (folder));
}

static void
test_lock_shared (void)
{
  g_autofree char *folder = make_folder ("one");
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
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/system/lock-alone", test_lock_alone);
  g_test_add_func ("/system/lock-shared", test_lock_shared);
  return g_test_run ();
}
