#include "doc/base/markdown.h"
#include "support/support.h"

static void
assert_block (const GArray *blocks, guint index, NfBlockKind kind, const char *cells)
{
  const NfBlock *block = &g_array_index (blocks, NfBlock, index);
  g_autofree char *joined = g_strjoinv ("¦", block->cells);

  g_assert_cmpint (block->kind, ==, kind);
  g_assert_cmpstr (joined, ==, cells);
}

static void
test_blocks (void)
{
  g_autoptr (GArray) blocks = nf_markdown_parse (
    "## A `b`\n\n![Picture](a.png)\n\n"
    "One **two\n[three](a.md#b)** < <kbd>F1</kbd> & `<*>`\n\n"
    "1. First\n   goes on\n- Second\n\n| A | B |\n|---|--:|\n| x \\| y | |\n\n```c\nif (a < b)\n```\n");

  g_assert_cmpuint (blocks->len, ==, 7);
  assert_block (blocks, 0, NF_BLOCK_HEADING, "A <tt>b</tt>");
  assert_block (
    blocks, 1, NF_BLOCK_PARAGRAPH,
    "One <b>two <a href=\"a.md#b\">three</a></b> &lt; <b>F1</b> &amp; <tt>&lt;*&gt;</tt>");
  assert_block (blocks, 2, NF_BLOCK_ITEM, "1.¦First goes on");
  assert_block (blocks, 3, NF_BLOCK_ITEM, "•¦Second");
  assert_block (blocks, 4, NF_BLOCK_ROW, "A¦B");
  assert_block (blocks, 5, NF_BLOCK_ROW, "x | y¦");
  assert_block (blocks, 6, NF_BLOCK_CODE, "if (a &lt; b)");
}

static void
test_anchor (void)
{
  g_autofree char *anchor = nf_markdown_get_anchor ("Padding, pins and <tt>rarer</tt> options");

  g_assert_cmpstr (anchor, ==, "padding-pins-and-rarer-options");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/markdown/blocks", test_blocks);
  g_test_add_func ("/markdown/anchor", test_anchor);
  return g_test_run ();
}
