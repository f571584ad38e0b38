# yaml-language-server: $schema=../../schema/disease.json
name: Aphthous stomatitis
synonyms:
  - canker sores
  - recurrent aphthous stomatitis
  - aphthous ulcers
  - recurrent oral aphthae
  - Sutton disease
mondo: MONDO:0004845
icd10cm: [K12.0]
expected: 0.00022
ages: {"<15": 1.8, 15-44: 1.4, 45-64: 0.5, 65+: 0.25}
usual_ages: {from: 6, to: 55}
sexes: {male: 1, female: 1.3}
urgency: routine
course: relapsing
risks:
  family-similar-illness: 3
  known-celiac-disease: 3
  known-hiv: 2.5
  known-inflammatory-bowel-disease: 3
  lip-biting: 4
  nsaid-use: 1.2
  psychosocial-stress: 2
  smoking: 0.6
findings:
  anemia: 0.08
  anorexia: 0.16
  aphthous-appearance: 0.85
  burning-pain: 0.25
  cervical-lymphadenopathy: 0.08
  course-days: 0.65
  course-hours: 0.15
  course-months: 0.12
  course-weeks: 0.08
  drooling: 0.06
  dysarthria: 0.04
  dysphagia: 0.08
  episodic-course: 0.55
  fatigue: 0.08
  fear-of-eating: 0.08
  fever: 0.03
  fussiness: 0.05
  glossitis: 0.12
  gum-swelling: 0.05
  halitosis: 0.05
  lip-tingling-prodrome: 0.2
  low-b12: 0.08
  low-ferritin: 0.15
  low-folate: 0.04
  malaise: 0.07
  mouth-pain: 0.92
  nonhealing-oral-ulcer: 0.05
  odynophagia: 0.16
  oral-ulcers: 0.95
  oral-white-patch: 0.06
  painful-chewing: 0.42
  poor-feeding: 0.04
  recurrent-oral-ulcers: 0.7
  sore-throat: 0.12
  sudden-onset: 0.2
  symptoms-after-spicy-food: 0.25
  symptoms-resolved: 0.3
  symptoms-since-childhood: 0.22
  tender-lymphadenopathy: 0.06
  worse-with-stress: 0.35
