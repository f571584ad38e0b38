# yaml-language-server: $schema=../../schema/disease.json
name: Peutz-Jeghers syndrome
synonyms: [PJS, Peutz-Jeghers polyposis, hamartomatous intestinal polyposis with lentigines]
mondo: MONDO:0008280
icd10cm: []
prior: 0.000002
ages: {"<15": 1.6, 15-44: 1.6, 45-64: 0.3, 65+: 0.06}
urgency: routine
course: chronic
causes:
  intussusception: 0.4
risks:
  family-similar-illness: 10
  family-colorectal-cancer: 4
  prior-abdominal-surgery: 2
  prior-colon-polyps: 4
findings:
  hamartomatous-polyps: 0.93
  lip-freckles: 0.92
  stk11-mutation: 0.85
  mucosal-hyperpigmentation: 0.72
  abdominal-pain: 0.68
  colonic-polyps: 0.62
  course-months: 0.58
  small-bowel-mass: 0.55
  anemia: 0.52
  crampy-abdominal-pain: 0.45
  recurrent-abdominal-pain: 0.42
  bowel-target-sign: 0.42
  fecal-occult-blood: 0.42
  low-ferritin: 0.42
  hyperpigmented-patches: 0.38
  vomiting: 0.38
  microcytosis: 0.38
  nausea: 0.32
  hematochezia: 0.28
  fatigue: 0.28
  dilated-small-bowel: 0.27
  pallor: 0.27
  abdominal-distension: 0.22
  melena: 0.17
  course-hours: 0.15
  course-days: 0.15
  course-weeks: 0.12
  rectal-protrusion: 0.06
  gynecomastia: 0.04
