// Finding a member. A name and what is typed are folded alike, as `normalize_name` does in Python.

let directory;

async function loadDirectory() {
  const { members, kanji_forms } = await load("members");
  if (!directory) {
    const forms = new Map(Object.entries(kanji_forms));
    const kanaVariants = [..."ぢづゐゑゔぁぃぅぇぉっゃゅょゕゖ"];
    kanaVariants.forEach((kana, index) => forms.set(kana, "じずいえぶあいうえおつやゆよかけ"[index]));
    const fold = (text) => text.normalize("NFKC").toLowerCase()
      .replace(/[\s・\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, "")
      .replace(/(.)[々ゝ]/gu, "$1$1")
      .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
      .replace(/./gu, (character) => forms.get(character) ?? character);
    const byId = new Map();
    for (const member of members) {
      member.keys = [member.name, member.reading, ...(member.aliases ?? [])].filter(Boolean).map(fold);
      for (const id of member.merged_ids ?? []) byId.set(id, member);
    }
    for (const member of members) byId.set(member.legislator_id, member);
    directory = { members, byId, fold };
  }
  return directory;
}

/** Whole names first, then those that start so, then the rest; in each, who spoke most. */
function findMembers(typed) {
  const key = directory.fold(typed);
  if (!key) return directory.members;
  const tests = [(k) => k === key, (k) => k.startsWith(key), (k) => k.includes(key)];
  return [...new Set(tests.flatMap((test) => directory.members.filter((m) => m.keys.some(test))))];
}

const memberName = (id) => directory.byId.get(id)?.name ?? id;
const memberLink = (id, values = {}) =>
  h("a", { href: href("member", { id, ...values }), lang: "ja" }, memberName(id));
