# yaml-language-server: $schema=../../schema/disease.json
name: Vulvodynia
synonyms: [vestibulodynia, provoked vestibulodynia, vulvar vestibulitis]
mondo: MONDO:0021722
icd10cm: [N94.81]
expected: 0.000015
ages: {"<15": 0.03, 15-44: 1.8, 45-64: 0.9, 65+: 0.4}
usual_ages: {from: 18, to: 66}
urgency: routine
course: chronic
sex: female
risks:
  known-anxiety: 2
  known-fibromyalgia: 3
  known-irritable-bowel: 2.2
  recurrent-candidiasis: 4
findings:
  allodynia: 0.62
  antibiotic-failure: 0.15
  anticipatory-anxiety: 0.15
  anxiety: 0.32
  burning-pain: 0.78
  chronic-pelvic-pain: 0.18
  course-months: 0.94
  course-weeks: 0.05
  depressed-mood: 0.25
  dyspareunia: 0.8
  dysuria: 0.15
  episodic-course: 0.3
  functional-impairment: 0.15
  insomnia: 0.12
  local-tenderness: 0.55
  low-libido: 0.3
  pain-on-sitting: 0.42
  painful-vaginal-penetration: 0.55
  pelvic-pain: 0.2
  perineal-pain: 0.2
  skin-burning: 0.45
  topical-steroid-failure: 0.2
  urinary-frequency: 0.14
  vaginal-dryness: 0.18
  vulvar-erythema: 0.18
  vulvar-itching: 0.18
  vulvar-pain: 0.95
  worse-with-stress: 0.2
