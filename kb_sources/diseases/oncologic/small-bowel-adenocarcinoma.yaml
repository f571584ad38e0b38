# yaml-language-server: $schema=../../schema/disease.json
name: Small bowel adenocarcinoma
synonyms: [small intestine cancer, duodenal adenocarcinoma, jejunal adenocarcinoma, ileal adenocarcinoma, small bowel cancer]
mondo: MONDO:0003198
icd10cm: [C17]
expected: 0.000022
ages: {"<15": 0.002, 15-44: 0.2, 45-64: 1.4, 65+: 3.2}
usual_ages: {from: 39, to: 84}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
causes:
  small-bowel-obstruction: 0.28
  iron-deficiency-anemia: 0.35
  gastric-outlet-obstruction: 0.12
risks:
  known-crohn-disease: 15
  known-celiac-disease: 8
  family-colorectal-cancer: 3
  known-colorectal-cancer: 4
  prior-colon-polyps: 2
findings:
  abdominal-distension: 0.3
  abdominal-mass: 0.14
  abdominal-pain: 0.68
  abdominal-tenderness: 0.35
  adenocarcinoma-histology: 0.94
  anemia: 0.58
  anorexia: 0.35
  bile-duct-dilation: 0.12
  bilious-vomiting: 0.2
  bloating: 0.25
  bowel-air-fluid-levels: 0.25
  bowel-target-sign: 0.04
  bowel-transition-point: 0.27
  bowel-wall-thickening: 0.62
  cdx2-positive: 0.65
  ck20-positive: 0.52
  ck7-positive: 0.45
  constipation: 0.17
  course-days: 0.12
  course-hours: 0.06
  course-months: 0.54
  course-weeks: 0.28
  crampy-abdominal-pain: 0.38
  dehydration: 0.15
  diarrhea: 0.1
  dilated-small-bowel: 0.32
  distant-metastases: 0.32
  distended-stomach: 0.18
  duodenal-mass: 0.5
  early-satiety: 0.2
  epigastric-pain: 0.3
  exertional-dyspnea: 0.17
  fatigue: 0.42
  fdg-avid-lesion: 0.75
  fecal-occult-blood: 0.52
  generalized-weakness: 0.19
  heterogeneous-mass: 0.2
  high-alkaline-phosphatase: 0.2
  high-ca-19-9: 0.38
  high-cea: 0.35
  high-mitotic-activity: 0.2
  hypoalbuminemia: 0.3
  infiltrative-mass: 0.2
  jaundice: 0.12
  kras-mutation: 0.4
  liver-metastases: 0.18
  local-invasion: 0.3
  low-ferritin: 0.38
  lymphovascular-invasion: 0.12
  melena: 0.22
  mesenteric-lymphadenopathy: 0.35
  microcytosis: 0.38
  mismatch-repair-deficiency: 0.16
  nausea: 0.48
  nodal-metastases: 0.42
  nuclear-pleomorphism: 0.2
  obstipation: 0.12
  pallor: 0.27
  peritoneal-nodules: 0.14
  postprandial-vomiting: 0.25
  recurrent-abdominal-pain: 0.35
  restricted-diffusion: 0.08
  small-bowel-mass: 0.62
  tumor-necrosis: 0.17
  vomiting: 0.48
  weight-loss: 0.55
