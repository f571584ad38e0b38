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
  anticipatory-anxiety: 0.58
  anxiety: 0.55
  burning-pain: 0.3
  course-months: 0.94
  depressed-mood: 0.18
  dyspareunia: 0.88
  guilt-worthlessness: 0.18
  infertility: 0.12
  low-libido: 0.28
  muscle-tension: 0.45
  nulliparity: 0.65
  painful-vaginal-penetration: 0.94
  pelvic-pain: 0.15
  vaginal-dryness: 0.12
  vulvar-pain: 0.35
