# yaml-language-server: $schema=../../schema/disease.json
name: Isolated visceral artery dissection
synonyms: [spontaneous superior mesenteric artery dissection, celiac artery dissection, isolated mesenteric artery dissection]
icd10cm: [I77.79]
expected: 0.000003
ages: {"<15": 0.005, 15-44: 0.6, 45-64: 2.4, 65+: 0.8}
usual_ages: {from: 38, to: 73}
sexes: {male: 5, female: 1}
urgency: emergency
course: acute
risks:
  known-hypertension: 2
  smoking: 1.9
findings:
  abdominal-pain: 0.88
  abdominal-pain-radiating-to-back: 0.2
  anorexia: 0.15
  arterial-aneurysm: 0.25
  back-pain: 0.3
  bowel-wall-thickening: 0.1
  course-days: 0.32
  course-hours: 0.6
  course-months: 0.02
  course-weeks: 0.06
  diarrhea: 0.1
  elevated-blood-pressure: 0.5
  epigastric-pain: 0.65
  epigastric-tenderness: 0.5
  flank-pain: 0.08
  hematochezia: 0.04
  high-crp: 0.25
  high-d-dimer: 0.3
  incidental-presentation: 0.1
  ischemic-bowel: 0.07
  leukocytosis: 0.3
  mesenteric-artery-stenosis: 0.5
  mesenteric-vessel-occlusion: 0.2
  nausea: 0.3
  pain-out-of-proportion: 0.2
  periumbilical-pain: 0.25
  postprandial-pain: 0.2
  severe-abdominal-pain: 0.5
  splenic-infarct: 0.1
  sudden-abdominal-pain: 0.65
  visceral-artery-flap: 0.95
  vomiting: 0.2
