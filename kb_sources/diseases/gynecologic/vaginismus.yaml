# yaml-language-server: $schema=../../schema/disease.json
name: Vaginismus
synonyms: [genito-pelvic pain penetration disorder, pelvic floor spasm]
mondo: MONDO:0021723
icd10cm: [N94.2, F52.5]
expected: 0.000006
ages: {"<15": 0.02, 15-44: 2.4, 45-64: 0.3, 65+: 0.05}
usual_ages: {from: 17, to: 42}
urgency: routine
course: chronic
sex: female
risks:
  childhood-adversity: 2
  known-anxiety: 2.5
  traumatic-event: 3
findings:
  allodynia: 0.15
  anticipatory-anxiety: 0.58
  anxiety: 0.55
  burning-pain: 0.3
  chronic-pelvic-pain: 0.06
  constipation: 0.08
  course-months: 0.94
  course-weeks: 0.05
  crying-spells: 0.08
  depressed-mood: 0.18
  dyspareunia: 0.88
  fear-of-specific-object: 0.1
  guilt-worthlessness: 0.1
  infertility: 0.12
  low-libido: 0.28
  muscle-tension: 0.3
  normal-puberty: 0.35
  nulliparity: 0.65
  painful-vaginal-penetration: 0.94
  panic-attacks: 0.06
  pelvic-pain: 0.15
  perineal-pain: 0.12
  vaginal-dryness: 0.12
  vulvar-pain: 0.35
  worse-with-stress: 0.2
