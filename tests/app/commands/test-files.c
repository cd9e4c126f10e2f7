/* Getting files in and out of the window, and never losing work on the way. */

#include "app/fixtures.h"

static const char other_document[] =
  "{ \"ninefold\": 1, \"slices\": [ { \"name\": \"panel\", \"image\": \"panel.png\", \"border\": 2 } ] }";

static void
test_dialog_and_recent (void)
{
  g_autoptr (NfImage) art = test_noise (12, 12, 2);
  NfWindow *window = driver_open (NULL);

  xdo ("key ctrl+o");
  choose_file (test_write_image ("a <b> & c.png", art));
  wait_until (count_slices (window) == 1);
  g_assert_cmpstr (slice_at (window, 0)->name, ==, "a <b> & c");

  window = driver_open (NULL);
  press_label (window, "a <b> & c.png");
  wait_until (count_slices (window) == 1);
}

static void
test_errors_name_the_file (void)
{
  NfWindow *window =
    driver_open (test_write ("broken.nine.json", "{ \"ninefold\": 1,\n  \"slices\": [ }"));

  g_assert_nonnull (find_text (window, "broken.nine.json: line 2, column"));
  g_assert_nonnull (find_label (window, "Try a Sample"));
  keep_screenshot (window, "error");
  window = driver_open (test_write ("photo.xcf", "gimp xcf v011"));
  g_assert_nonnull (find_text (window, "photo.xcf: GIMP files do not open"));
}

static void
paste_image (NfWindow *window, const NfImage *image)
{
  const char *argv[] = { "xclip",
                         "-quiet",
                         "-selection",
                         "clipboard",
                         "-target",
                         "image/png",
                         test_write_image ("copied/art.png", image),
                         NULL };
  g_autoptr (GSubprocess) xclip = g_subprocess_newv (
    argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  wait_until (
    gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "image/png"));
  xdo ("key ctrl+v");
  wait_until (count_slices (window) == 1);
  g_subprocess_force_exit (xclip);
  g_subprocess_wait (xclip, NULL, NULL);
}

static void
test_paste_keeps_every_colour (void)
{
  g_autoptr (NfImage) art = test_noise (16, 16, 3);
  g_autoptr (NfImage) written = NULL;
  NfWindow *window = driver_open (NULL);

  for (int i = 0; i < 256; i++)
    art->pixels[i].a = i;
  paste_image (window, art);
  g_assert_true (is_modified (window));
  xdo ("key ctrl+s");
  choose_file (test_path ("kit"));
  assert_contains (test_read (test_path ("kit.nine.json")), "\"image\": \"pasted.png\"");
  written = test_read_image (test_path ("pasted.png"));
  g_assert_true (nf_image_equal (written, art));
  g_assert_false (is_modified (window));
}

/* Drags a file from a little window that stands in for the file manager. */
static void
drop_file (NfWindow *window, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GdkContentProvider) content =
    gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, &(GSList){ file });
  GtkWidget *icon = gtk_label_new ("file");
  GtkWindow *manager = g_object_new (GTK_TYPE_WINDOW, "child", icon, "decorated", FALSE,
                                     "default-width", 60, "default-height", 40, NULL);
  const Spot target = spot_in (window, 500, 300);

  gtk_widget_add_controller (icon, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content,
                                                 "actions", GDK_ACTION_COPY, NULL));
  gtk_window_present (manager);
  top_window ();
  xdo ("mousemove 20 20 mousedown 1 sleep 0.3 mousemove 40 30 sleep 0.1 mousemove 50 35");
  xdo ("mousemove %d %d sleep 0.1 mousemove_relative 4 4", target.x, target.y);
  xdo ("mousemove_relative 4 4 sleep 0.1 mouseup 1 sleep 0.2");
  gtk_window_destroy (manager);
}

static void
test_drop (void)
{
  g_autoptr (NfImage) art = draw_sheet ();
  NfWindow *window = driver_open (NULL);

  drop_file (window, test_write_image ("first.png", art));
  wait_until (count_slices (window) == 1);

  test_write_image ("panels/b10.png", art);
  test_write_image ("panels/b9.png", art);
  test_write_image ("panels/more/first.png", art);
  test_write ("panels/damaged.png", "\x89PNG\r\n\x1a\n");
  test_write ("panels/readme.txt", "not art");
  drop_file (window, test_path ("panels"));
  wait_until (count_slices (window) == 4);
  g_assert_cmpstr (slice_at (window, 1)->name, ==, "b9");
  g_assert_cmpstr (slice_at (window, 3)->name, ==, "first-2");
  wait_until (find_text (window, "damaged.png"));
}

static void
test_unchanged_save_changes_no_byte (void)
{
  NfWindow *window = open_panel (NULL);
  const char *before = test_read (test_path ("panel.nine.json"));

  xdo ("key Tab Right ctrl+z ctrl+s");
  g_assert_nonnull (find_text (window, "Saved"));
  g_assert_cmpstr (test_read (test_path ("panel.nine.json")), ==, before);
}

static void
test_close_asks (void)
{
  NfWindow *window = open_panel (NULL);

  xdo ("key Tab Right ctrl+w");
  keep_screenshot (top_window (), "close");
  press_label (top_window (), "Cancel");
  g_assert_true (top_window () == GTK_WINDOW (window));
  xdo ("key ctrl+w");
  press_label (top_window (), "Save");
  wait_until (gtk_application_get_windows (driver_get_application ()) == NULL);
  assert_contains (test_read (test_path ("panel.nine.json")), "\"left\": 7");
}

static void
test_opening_spares_unsaved_work (void)
{
  NfWindow *window = open_panel (NULL);

  xdo ("key Tab Right ctrl+o");
  choose_file (test_write ("other.nine.json", other_document));
  g_assert_cmpint (current_settings (NF_WINDOW (top_window ())).border.left, ==, 2);
  g_assert_cmpint (current_settings (window).border.left, ==, 7);
}

static void
test_outside_change (void)
{
  NfWindow *window = open_panel (NULL);
  const char *original = test_read (test_path ("panel.nine.json"));

  test_write ("panel.nine.json", other_document);
  wait_until (current_settings (window).border.left == 2);

  xdo ("key Tab Right");
  test_write ("panel.nine.json", original);
  wait_until (find_label (window, "The Document Changed on Disk"));
  xdo ("key ctrl+s");
  press_label (top_window (), "Cancel");
  g_assert_cmpstr (test_read (test_path ("panel.nine.json")), ==, original);
  g_assert_cmpint (current_settings (window).border.left, ==, 3);

  top_window ();
  press_label (window, "Discard My Edits and Reload");
  wait_until (current_settings (window).border.left == 6);
}

static gboolean
has_draft (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "ninefold", "drafts", NULL);
  g_autoptr (GDir) drafts = g_dir_open (folder, 0, NULL);
  const char *name = drafts != NULL ? g_dir_read_name (drafts) : NULL;
  g_autofree char *origin = name != NULL ? g_build_filename (folder, name, "origin", NULL) : NULL;

  return origin != NULL && g_file_test (origin, G_FILE_TEST_EXISTS);
}

/* Nothing tells when another program has learned what is on the clipboard. */
static gboolean
try_pasting (GdkTexture *texture)
{
  gdk_clipboard_set_texture (gdk_display_get_clipboard (gdk_display_get_default ()), texture);
  xdo ("sleep 0.3 key ctrl+v sleep 1.5");
  return has_draft ();
}

/* The editor that is killed is the real program, in a process of its own. */
static void
test_killed_work_comes_back (void)
{
  g_autoptr (NfImage) art = test_noise (16, 16, 4);
  g_autoptr (GSubprocess) editor = NULL;
  g_autoptr (GdkTexture) texture =
    gdk_texture_new_from_filename (test_write_image ("copied.png", art), NULL);
  NfWindow *window;

  editor = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                             test_build_path ("src/app/ninefold"), NULL);
  xdo ("search --sync --onlyvisible --name ^Ninefold$ windowfocus --sync");
  wait_until (try_pasting (texture));
  g_subprocess_force_exit (editor);
  g_subprocess_wait (editor, NULL, NULL);

  window = driver_open (NULL);
  keep_screenshot (top_window (), "restore");
  press_label (top_window (), "Restore");
  wait_until (count_slices (window) > 0);
  g_assert_true (nf_image_equal (slice_at (window, 0)->source->pixels, art));
  g_assert_true (is_modified (window) && has_draft ());

  top_window ();
  xdo ("key ctrl+w");
  press_label (top_window (), "Discard");
  g_assert_false (has_draft ());
}

static void
test_edit_during_save (void)
{
  NfWindow *window = open_panel (NULL);

  /* The second save has to wait for the first. */
  g_action_group_activate_action (G_ACTION_GROUP (window), "save", NULL);
  g_action_group_activate_action (G_ACTION_GROUP (window), "save", NULL);
  g_action_group_activate_action (G_ACTION_GROUP (window), "fill", g_variant_new_string ("tile"));
  driver_settle ();
  g_assert_null (strstr (test_read (test_path ("panel.nine.json")), "tile"));
  g_assert_true (is_modified (window));
}

static void
test_choices_are_remembered (void)
{
  NfWindow *window = open_panel (NULL);
  NfSize size;

  gtk_window_set_default_size (GTK_WINDOW (window), 1100, 640);
  g_action_group_activate_action (G_ACTION_GROUP (window), "grid", NULL);
  g_object_set (nf_window_get_options (window), "background", NF_BACKGROUND_DARK, NULL);
  driver_settle ();
  xdo ("key ctrl+w");

  window = open_panel (NULL);
  gtk_window_get_default_size (GTK_WINDOW (window), &size.w, &size.h);
  assert_ints (size, 1100, 640);
  g_assert_true (nf_window_get_options (window)->shows_grid);
  g_assert_cmpint (nf_window_get_options (window)->background, ==, NF_BACKGROUND_DARK);
}

static void
test_lasting_damage_is_reported (void)
{
  g_autoptr (NfImage) art = NULL;
  NfWindow *window = open_panel (&art);

  wait_until (!nf_watcher_is_busy (nf_workspace_get_watcher (nf_window_get_workspace (window))));
  test_write ("panel.png", "\x89PNG");
  wait_until (find_text (window, "panel.png: "));
  test_write_image ("panel.png", art);
  wait_until (find_text (window, "panel.png: ") == NULL);
}

static void
test_guess_outlasts_a_save (void)
{
  g_autoptr (NfImage) art = test_close_call ();
  NfWindow *window;

  test_succeeds (test_cli ("import", test_write_image ("a.png", art), "-o", "a.nine.json"));
  window = driver_open (test_path ("a.nine.json"));
  press_label (window, "Looks Right");
  xdo ("key ctrl+s");
  g_assert_null (strstr (test_read (test_path ("a.nine.json")), "guessed"));
}

static void
test_deleted_document_is_unsaved (void)
{
  NfWindow *window = open_panel (NULL);

  wait_until (!nf_watcher_is_busy (nf_workspace_get_watcher (nf_window_get_workspace (window))));
  g_assert_no_errno (remove (test_path ("panel.nine.json")));
  wait_until (is_modified (window));
  xdo ("key ctrl+s");
  assert_contains (test_read (test_path ("panel.nine.json")), "\"border\": 6");
}

static NfWindow *
open_in_folder (void)
{
  g_autoptr (NfImage) art = test_noise (PANEL_WIDTH, PANEL_HEIGHT, 1);
  NfWindow *window;

  test_write_image ("old/ui/art/a.png", art);
  window = driver_open (test_write (
    "old/ui/ui.nine.json",
    "{ \"ninefold\": 1, \"slices\": [ { \"name\": \"a\", \"image\": \"art/a.png\", \"border\": 6 } ] }"));
  wait_until (!nf_watcher_is_busy (nf_workspace_get_watcher (nf_window_get_workspace (window))));
  drag_on_art (window, 6, 12, 9, 12);
  return window;
}

static void
assert_saved_in (const char *path)
{
  wait_until (strstr (test_read (test_path (path)), "\"left\": 9") != NULL);
  assert_contains (test_read (test_path (path)), "\"art/a.png\"");
  g_assert_false (g_file_test (test_path ("old"), G_FILE_TEST_EXISTS));
}

static void
test_folder_is_renamed (void)
{
  NfWindow *window = open_in_folder ();

  test_succeeds (test_run ("mv", "old", "new"));
  xdo ("key ctrl+s");
  assert_saved_in ("new/ui/ui.nine.json");
  xdo ("key ctrl+z");
  g_assert_cmpstr (slice_at (window, 0)->source->path, ==, test_path ("new/ui/art/a.png"));
}

static void
test_folder_is_moved_away (void)
{
  open_in_folder ();
  test_succeeds (test_run ("sh", "-c", "mkdir -p far/away; mv old far/away"));
  xdo ("key ctrl+s");
  choose_file (test_path ("far/away/old/ui/moved.nine.json"));
  assert_saved_in ("far/away/old/ui/moved.nine.json");
}

static void
test_draft_cannot_be_written (void)
{
  NfWindow *window = open_panel (NULL);
  g_autofree char *obstacle =
    g_build_filename (g_get_user_state_dir (), "ninefold", "drafts", NULL);

  test_succeeds (test_run ("sh", "-c", "rm -rf $0; mkdir -p ${0%/*}; touch $0", obstacle));
  drag_on_art (window, 6, 12, 9, 12);
  wait_until (find_label (window, "Unsaved Work Would Not Survive a Crash"));
  keep_screenshot (window, "no-draft");
  test_succeeds (test_run ("rm", obstacle));
  xdo ("key Right");
  wait_until (find_label (window, "Unsaved Work Would Not Survive a Crash") == NULL);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/files/edit-during-save", test_edit_during_save);
  g_test_add_func ("/files/choices-are-remembered", test_choices_are_remembered);
  g_test_add_func ("/files/dialog-and-recent", test_dialog_and_recent);
  g_test_add_func ("/files/errors-name-the-file", test_errors_name_the_file);
  g_test_add_func ("/files/paste-keeps-every-colour", test_paste_keeps_every_colour);
  g_test_add_func ("/files/drop", test_drop);
  g_test_add_func ("/files/unchanged-save-changes-no-byte", test_unchanged_save_changes_no_byte);
  g_test_add_func ("/files/close-asks", test_close_asks);
  g_test_add_func ("/files/opening-spares-unsaved-work", test_opening_spares_unsaved_work);
  g_test_add_func ("/files/outside-change", test_outside_change);
  g_test_add_func ("/files/killed-work-comes-back", test_killed_work_comes_back);
  g_test_add_func ("/files/lasting-damage-is-reported", test_lasting_damage_is_reported);
  g_test_add_func ("/files/guess-outlasts-a-save", test_guess_outlasts_a_save);
  g_test_add_func ("/files/deleted-document-is-unsaved", test_deleted_document_is_unsaved);
  g_test_add_func ("/files/folder-is-renamed", test_folder_is_renamed);
  g_test_add_func ("/files/folder-is-moved-away", test_folder_is_moved_away);
  g_test_add_func ("/files/draft-cannot-be-written", test_draft_cannot_be_written);
  return g_test_run ();
}
