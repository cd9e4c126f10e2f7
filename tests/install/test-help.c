/* The manual page and the shells' completion offer just what the command line has. */

#include "doc/formats/interface/format.h"
#include "doc/formats/registry.h"
#include "doc/model/properties.h"
#include "install/installed.h"

#define CLI installed_path ("BINDIR", "ninefold-cli")
#define complete(...) \
  test_run ("sh", installed_path ("DATADIR", "ninefold/candidates.sh"), CLI, __VA_ARGS__)

#define COMMAND_IN_HELP "^  ([a-z]+) "
#define OPTION_IN_HELP "^  (?:-\\w, )?(--[\\w-]+)"
#define CANDIDATE "^([^\t\n]+)"

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* What the pattern's group matches in the text, sorted and joined by spaces. */
static const char *
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GPtrArray) words = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GMatchInfo) match = NULL;
  char *joined;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (words, g_match_info_fetch (match, 1));
  g_ptr_array_sort (words, compare_words);
  joined = g_strjoinv (" ", (char **) words->pdata);
  g_test_queue_free (joined);
  return joined;
}

static const char *
list_commands (void)
{
  const char *commands = find_all (COMMAND_IN_HELP, test_succeeds (test_cli ("--help")));

  assert_contains (commands, "export");
  return commands;
}

static const char *
list_targets (void)
{
  g_autofree char *targets = nf_format_list_targets ();

  return find_all ("(\\w+)", targets);
}

/* The manual from this heading to the next, with plain hyphens. */
static const char *
read_section (const char *heading)
{
  g_autoptr (GString) page =
    g_string_new (test_read (installed_path ("MANDIR", "man1/ninefold-cli.1")));
  g_autofree char *pattern = g_strdup_printf ("(?s)^\\.S[HS] %s\n(.*?)^\\.S[HS] ", heading);

  g_string_replace (page, "\\-", "-", 0);
  return find_all (pattern, page->str);
}

static void
test_manual (void)
{
  g_auto (GStrv) commands = g_strsplit (list_commands (), " ", -1);
  const char *page = test_read (installed_path ("MANDIR", "man1/ninefold-cli.1"));

  g_assert_cmpstr (find_all ("^\\.SS (\\w+)", page), ==, list_commands ());
  for (guint i = 0; commands[i] != NULL; i++)
    {
      g_autofree char *section = g_strconcat (".B --help\n", read_section (commands[i]), NULL);

      g_assert_cmpstr (find_all ("(--[\\w-]+)", section), ==,
                       find_all (OPTION_IN_HELP, test_succeeds (test_cli (commands[i], "--help"))));
    }
  g_assert_cmpstr (find_all ("(?:^\\.BR?|\", \") (\\w+)", read_section ("TARGETS")), ==,
                   list_targets ());
  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->suffixes[0] != NULL)
      assert_contains (read_section ("DESCRIPTION"), (*format)->suffixes[0]);
}

static void
assert_offers (TestRun run, const char *words)
{
  g_assert_cmpstr (find_all (CANDIDATE, test_succeeds (run)), ==, words);
}

static void
test_candidates (void)
{
  g_auto (GStrv) commands = g_strsplit (list_commands (), " ", -1);
  g_autofree char *fills = g_strjoinv (" ", (char **) nf_fill_keywords);

  assert_offers (complete (""), list_commands ());
  for (guint i = 0; commands[i] != NULL; i++)
    assert_offers (complete (commands[i], "-"),
                   find_all (OPTION_IN_HELP, test_succeeds (test_cli (commands[i], "--help"))));
  assert_offers (complete ("export", "ui.png", "--to", ""), list_targets ());
  assert_offers (complete ("render", "--as", "go"), list_targets ());
  assert_offers (complete ("render", "--fill", ""), find_all ("(\\w+)", fills));
  assert_offers (complete ("render", "--size", ""), "");
}

typedef struct
{
  const char *name, *command, *setup;
} Shell;

/* Types each line into the real shell, which then prints what Tab made of it. */
static void
test_shell (gconstpointer data)
{
  static const char *const lines[][2] = {
    { "ren\t", "render" },
    { "export --stri\t", "export --strict" },
    { "export --to libg\t", "export --to libgdx" },
    { "export --to=libg\t", "export --to=libgdx" },
    { "export --strict pan\t", "export --strict panel.png" },
    { "render -o pan\t", "render -o panel.png" },
    { "render --output=pan\t", "render --output=panel.png" },
  };
  const Shell *shell = data;
  g_autofree char *program = g_find_program_in_path (shell->name);
  g_autoptr (GString) keys = g_string_new (shell->setup);
  g_autoptr (GString) expected = g_string_new (NULL);

  if (program == NULL)
    {
      g_test_skip_printf ("%s is not installed", shell->name);
      return;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_string_append_printf (keys, "\nninefold-cli %s >>completed\001echo ", lines[i][0]);
      g_string_append_printf (expected, "ninefold-cli %s\n", lines[i][1]);
    }
  test_write ("keys", g_string_append (keys, "\nexit\n")->str);
  test_write ("panel.png", "");
  g_setenv ("BINDIR", installed_path ("BINDIR", "."), TRUE);
  g_setenv ("DATADIR", installed_path ("DATADIR", "."), TRUE);
  test_succeeds (test_run (
    "sh", "-c", "PATH=$BINDIR:$PATH TERM=vt100 script -qc \"$0\" /dev/null <keys", shell->command));
  g_assert_cmpstr (test_read (test_path ("completed")), ==, expected->str);
}

int
main (int argc, char **argv)
{
  static const Shell shells[] = {
    { "bash", "bash --norc", "source $DATADIR/bash-completion/completions/ninefold-cli" },
    { "zsh", "zsh -f",
      "bindkey -e; fpath+=$DATADIR/zsh/site-functions; autoload compinit; compinit -u" },
    { "fish", "fish --no-config", "source $DATADIR/fish/vendor_completions.d/ninefold-cli.fish" },
  };

  test_init (&argc, &argv);
  g_test_add_func ("/help/manual", test_manual);
  g_test_add_func ("/help/candidates", test_candidates);
  for (gsize i = 0; i < G_N_ELEMENTS (shells); i++)
    {
      g_autofree char *path = g_strconcat ("/help/", shells[i].name, NULL);

      g_test_add_data_func (path, &shells[i], test_shell);
    }
  return g_test_run ();
}
