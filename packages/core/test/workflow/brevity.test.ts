import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { guidanceOf } from "../../src/workflow/views/guidance.js";
import { simulate } from "./world.js";

const outputPreferences = { realTimeUpdates: true, generateDiagrams: true, includeCodeSnippets: true };

function guidanceWith(guidance, requiredFields = ["risks"]) {
  const customPhases = [{ name: "REVIEW", guidance, requiredFields, checks: ["lint"] }];
  return guidanceOf(
    simulate({ kind: "custom", selectedPhases: ["REVIEW"], customPhases, outputPreferences }).workflow(),
  );
}

test.each([
  "Run the migration up and down, and say how to roll it back. ",
  "请检查数据库迁移脚本，确认回滚步骤并记录潜在风险。",
  "移行を実行し、元に戻す手順と残る懸念を記録してください。",
  "마이그레이션을 실행하고 되돌리는 방법을 기록하세요. ",
  "Проверьте миграцию и опишите, как её откатить. ",
  "ตรวจสอบการย้ายข้อมูลและบันทึกวิธีย้อนกลับ ",
  "🧪🚀✅ ",
])("custom guidance of %s is refused before it reaches 500 tokens", (sentence) => {
  const sizes = [];
  expect(() => {
    for (let times = 1; times < 200; times++) sizes.push(countTokens(guidanceWith(sentence.repeat(times))));
  }).toThrow("would not fit");
  expect(sizes.length).toBeGreaterThan(5);
  expect(sizes.at(-1)).toBeLessThan(500);
});

test("required fields count towards the length", () => {
  const fields = Array.from({ length: 20 }, (_, index) => `${"潜在风险".repeat(8)}${index}`);
  expect(() => guidanceWith("Look.", fields)).toThrow("would not fit");
});
