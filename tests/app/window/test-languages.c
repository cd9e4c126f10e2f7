/* Every language in po/LINGUAS: its catalogue, its window, and the files that it writes. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/fixtures.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/registry.h"

/* What a window's own frame leaves of a screen 1024 pixels wide. */
#define SMALL_WIDTH (1024 - 10)

/* Programs that start from now on speak this language. gettext heeds LANGUAGE in any real locale,
 * and this one has a decimal comma as well. */
static void
speak (const char *language)
{
  g_autofree char *locale = g_build_filename (g_get_home_dir (), "de_DE.UTF-8", NULL);

  if (!g_file_test (locale, G_FILE_TEST_EXISTS))
    test_succeeds (test_run ("localedef", "-i", "de_DE", "-f", "UTF-8", locale));
  g_setenv ("LOCPATH", g_get_home_dir (), TRUE);
  g_setenv ("LC_ALL", "de_DE.UTF-8", TRUE);
  g_setenv ("LANGUAGE", language, TRUE);
}

static const char *
get_catalogue (const char *language)
{
  g_autofree char *name = g_strdup_printf ("po/%s.po", language);

  return test_source_path (name);
}

static void
test_complete (gconstpointer language)
{
  TestRun comparison;

  speak ("en");
  test_succeeds (test_run ("xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2",
                           "-kNC_:1c,2", "-D", test_source_path ("."), "-f",
                           test_source_path ("po/POTFILES.in"), "-o", "fresh.pot"));
  comparison = test_run ("msgcmp", get_catalogue (language), "fresh.pot");
  /* msgcmp only warns of a message that the source no longer has. To mend either fault, build the
   * target ninefold-update-po and translate what it leaves empty or fuzzy. */
  g_assert_cmpstr (comparison.err, ==, "");
  test_succeeds (comparison);
}

static void
test_well_formed (gconstpointer language)
{
  test_succeeds (test_run ("msgfmt", "--check", "--check-accelerators=_", "-o", "checked.mo",
                           get_catalogue (language)));
}

static void
assert_has_placeholders (const char *text, const char *model)
{
  for (const char *start = strstr (model, "${"); start != NULL; start = strstr (start + 1, "${"))
    {
      g_autofree char *placeholder = g_strndup (start, strcspn (start, "}") + 1);

      assert_contains (text, placeholder);
    }
}

/* msgfmt checks only the placeholders of printf. */
static void
test_placeholders (gconstpointer language)
{
  const char *text = test_succeeds (test_run ("msgcat", "--no-wrap", get_catalogue (language)));
  g_autoptr (GRegex) entry = g_regex_new ("msgid \"(.+)\"\nmsgstr \"(.+)\"", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_true (g_regex_match (entry, text, 0, &match));
  do
    {
      g_autofree char *message = g_match_info_fetch (match, 1);
      g_autofree char *translation = g_match_info_fetch (match, 2);

      assert_has_placeholders (translation, message);
      assert_has_placeholders (message, translation);
    }
  while (g_match_info_next (match, NULL));
}

/* `taken` maps each key to its label. A menu has keys of its own, whether it is open or not. */
static void
claim_mnemonics (GtkWidget *widget, GHashTable *taken)
{
  g_autoptr (GHashTable) keys =
    GTK_IS_NATIVE (widget) ? g_hash_table_new (NULL, NULL) : g_hash_table_ref (taken);
  const guint key =
    GTK_IS_LABEL (widget) ? gtk_label_get_mnemonic_keyval (GTK_LABEL (widget)) : GDK_KEY_VoidSymbol;

  /* A menu item with no underline has a key that nobody can press. */
  if (key != GDK_KEY_VoidSymbol && strchr (gtk_label_get_label (GTK_LABEL (widget)), '_') != NULL)
    {
      const char *text = gtk_label_get_text (GTK_LABEL (widget));
      gpointer letter = GUINT_TO_POINTER (gdk_keyval_to_lower (key));
      const char *other = g_hash_table_lookup (keys, letter);

      /* An entry row holds its title twice. */
      if (other != NULL && !g_str_equal (other, text))
        g_error ("“%s” has the mnemonic of “%s”", text, other);
      g_hash_table_insert (keys, letter, (gpointer) text);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_NATIVE (child) ||
        (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child)))
      claim_mnemonics (child, keys);
}

static void
assert_usable (gpointer content)
{
  int least;

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  g_assert_cmpint (least, <=, SMALL_WIDTH);
  claim_mnemonics (GTK_WIDGET (gtk_widget_get_root (content)), NULL);
}

static void
press_translated (gpointer root, const char *message)
{
  g_assert_cmpstr (_ (message), !=, message);
  press_label (root, _ (message));
}

static void
choose_longest (GtkDropDown *drop_down)
{
  GtkStringList *titles = GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));
  guint longest = 0;

  for (guint i = 1; gtk_string_list_get_string (titles, i) != NULL; i++)
    if (g_utf8_strlen (gtk_string_list_get_string (titles, i), -1) >
        g_utf8_strlen (gtk_string_list_get_string (titles, longest), -1))
      longest = i;
  gtk_drop_down_set_selected (drop_down, longest);
}

static void
unfold (GtkWidget *widget)
{
  if (GTK_IS_EXPANDER (widget))
    gtk_expander_set_expanded (GTK_EXPANDER (widget), TRUE);
  if (GTK_IS_DROP_DOWN (widget))
    choose_longest (GTK_DROP_DOWN (widget));
  /* A menu is built when it first opens. */
  if (GTK_IS_MENU_BUTTON (widget) && gtk_widget_get_mapped (widget))
    {
      gtk_menu_button_popup (GTK_MENU_BUTTON (widget));
      gtk_menu_button_popdown (GTK_MENU_BUTTON (widget));
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    unfold (child);
}

static void
visit_windows (void)
{
  static const char *const dialogs[] = { "export", "pack", "cells" };
  NfWindow *window = driver_open (NULL);

  assert_usable (window);
  g_action_group_activate_action (G_ACTION_GROUP (window), "sample", NULL);
  wait_until (count_slices (window) > 1);

  /* These widen the panes: a finding, a button to adopt the scale, and the screen's controls. */
  press_translated (window, "Stretch");
  wait_until (find_label (window, _ ("Stretching would smear a pattern from side to side.")));
  xdo ("key 4");
  press_translated (window, "Screen");
  assert_usable (nf_window_get_editor (window));

  g_action_group_activate_action (G_ACTION_GROUP (window), "add-pin",
                                  g_variant_new_string ("across"));
  unfold (GTK_WIDGET (window));
  wait_until (find_label (window, C_ ("short", "Width")));
  driver_settle ();
  assert_usable (nf_window_get_editor (window));
  g_assert_cmpint (
    gtk_widget_get_width (GTK_WIDGET (nf_editor_get_inspector (nf_window_get_editor (window)))), <=,
    190);

  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      g_action_group_activate_action (G_ACTION_GROUP (window), dialogs[i], NULL);
      wait_until (top_window () != GTK_WINDOW (window));
      assert_usable (top_window ());
      xdo ("key Escape");
      wait_until (top_window () == GTK_WINDOW (window));
    }
}

/* GLib decides once in each process whether to translate. */
static void
test_windows (gconstpointer language)
{
  if (g_test_subprocess ())
    {
      visit_windows ();
      return;
    }
  speak (language);
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
}

/* Writes into a folder named for the language, and returns what the programs said. */
static char *
write_everything (const char *language)
{
  const char *kit = test_source_path ("data/sample/sample.nine.json");
  g_autofree char *packed = g_build_filename (language, "packed.nine.json", NULL);
  GString *said = g_string_new (NULL);

  speak (language);
  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      {
        g_autofree char *folder = g_build_filename (language, (*format)->id, NULL);
        const TestRun run = test_cli ("export", kit, "--to", (*format)->id, "-o", folder);

        test_succeeds (run);
        g_string_append (said, run.err);
      }
  test_succeeds (test_cli ("pack", kit, "-o", packed));
  return g_string_free (said, FALSE);
}

static void
test_same_files (gconstpointer language)
{
  g_autofree char *english = write_everything ("en");
  g_autofree char *translated = write_everything (language);

  assert_contains (english, "has no padding");
  g_assert_null (strstr (translated, "has no padding"));
  test_succeeds (test_run ("diff", "-r", "en", language));
}

static GStrv
read_languages (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("NINEFOLD_SOURCE"), "po", "LINGUAS", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  /* The first line is a comment. */
  return g_strsplit (g_strstrip (strchr (text, '\n')), "\n", -1);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
    { "complete", test_complete },         { "well-formed", test_well_formed },
    { "placeholders", test_placeholders }, { "windows", test_windows },
    { "same-files", test_same_files },
  };
  g_auto (GStrv) languages = NULL;

  driver_init (&argc, &argv);
  languages = read_languages ();
  for (GStrv language = languages; *language != NULL; language++)
    for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strdup_printf ("/languages/%s/%s", *language, tests[i].name);

        g_test_add_data_func (path, *language, tests[i].run);
      }
  return g_test_run ();
}
