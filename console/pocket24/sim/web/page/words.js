// The page's own words, in the console's language, and until that is chosen in the browser's.

const SIGNS = [..."+−×÷"].join("\u00a0");
const WORDS = {
  en: {
    goal: "Make 24",
    rule: `Use each of the four cards once, with ${SIGNS} and brackets.`,
    keyboard: "Click the keys, or type",
    digits: "numbers and menu items",
    operators: `A B C D, for ${SIGNS}`,
    enter: "#, for brackets and OK",
    backspace: "∗, to delete or go back",
    escape: "clear the line and pause",
    arrows: "move in a menu",
    tip: "Some hands can't make 24. To say so, press 0 on an empty line, then #.",
    sound: "Sound",
    keypad: "Keypad",
    switchOn: "Switch on",
    asleep: "Asleep. Press any key.",
    lost: "Connection lost",
    retrying: "Trying again… Is pocket24 sim still running?",
    hints: { "*": "del · back", "#": "( ) · OK" },
    names: {
      A: "plus, or up",
      B: "minus, or down",
      C: "times",
      D: "divided by",
      "*": "delete, or back",
      "#": "bracket, or OK",
    },
  },
  "zh-Hans": {
    goal: "算 24 点",
    rule: `四张牌各用一次，用 ${SIGNS} 和括号算出 24。`,
    keyboard: "点击按键，或用键盘输入",
    digits: "数字和菜单项",
    operators: "A B C D：加减乘除",
    enter: "#：括号、确定",
    backspace: "∗：删除、返回",
    escape: "清空算式并暂停",
    arrows: "在菜单中移动",
    tip: "有些牌算不出 24。这时在算式为空时按 0，再按 #，回答“无解”。",
    sound: "声音",
    keypad: "按键",
    switchOn: "开机",
    asleep: "休眠中，按任意键唤醒。",
    lost: "连接已断开",
    retrying: "正在重连……pocket24 sim 还在运行吗？",
    hints: { "*": "删除 · 返回", "#": "( ) · 确定" },
    names: { A: "加，或向上", B: "减，或向下", C: "乘", D: "除", "*": "删除，或返回", "#": "括号，或确定" },
  },
  "zh-Hant": {
    goal: "算 24 點",
    rule: `四張牌各用一次，用 ${SIGNS} 和括號算出 24。`,
    keyboard: "點按按鍵，或用鍵盤輸入",
    digits: "數字和選單項目",
    operators: "A B C D：加減乘除",
    enter: "#：括號、確定",
    backspace: "∗：刪除、返回",
    escape: "清空算式並暫停",
    arrows: "在選單中移動",
    tip: "有些牌算不出 24。這時在算式為空時按 0，再按 #，回答「無解」。",
    sound: "聲音",
    keypad: "按鍵",
    switchOn: "開機",
    asleep: "休眠中，按任意鍵喚醒。",
    lost: "連線已中斷",
    retrying: "正在重新連線……pocket24 sim 還在執行嗎？",
    hints: { "*": "刪除 · 返回", "#": "( ) · 確定" },
    names: { A: "加，或向上", B: "減，或向下", C: "乘", D: "除", "*": "刪除，或返回", "#": "括號，或確定" },
  },
};

function browserLanguage() {
  const tag = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return new Intl.Locale(tag).maximize().script === "Hant" ? "zh-Hant" : "zh-Hans";
}

export let words;

export function translatePage(language = browserLanguage()) {
  words = WORDS[language];
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = words[element.dataset.words];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", words[element.dataset.label]);
  }
}
