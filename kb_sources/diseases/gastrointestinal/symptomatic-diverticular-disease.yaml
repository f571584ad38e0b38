# yaml-language-server: $schema=../../schema/disease.json
name: Symptomatic diverticular disease
synonyms: [diverticulosis, colonic diverticulosis, symptomatic uncomplicated diverticular disease, diverticulosis coli]
icd10cm: [K57.30]
expected: 0.0002
ages: {"<15": 0.002, 15-44: 0.2, 45-64: 1.4, 65+: 2.8}
usual_ages: {from: 43, to: 85}
urgency: routine
course: chronic
risks:
  known-diverticulosis: 10
  obesity: 1.4
  poor-diet: 1.8
  sedentary: 1.4
findings:
  abdominal-distension: 0.15
  abdominal-pain: 0.7
  abdominal-tenderness: 0.32
  alternating-bowel-habit: 0.25
  anorexia: 0.06
  bloating: 0.45
  change-in-bowel-habit: 0.35
  colicky-pain: 0.1
  colonic-diverticula: 0.95
  colonic-wall-thickening: 0.15
  constipation: 0.45
  course-days: 0.15
  course-hours: 0.05
  course-months: 0.6
  course-weeks: 0.2
  crampy-abdominal-pain: 0.35
  diarrhea: 0.15
  dyspepsia: 0.08
  episodic-course: 0.4
  fecal-calprotectin-high: 0.2
  fecal-urgency: 0.1
  flatulence: 0.35
  gradual-onset: 0.25
  hard-stools: 0.25
  hematochezia: 0.12
  incidental-presentation: 0.35
  laxative-use: 0.12
  left-sided-abdominal-pain: 0.58
  llq-pain: 0.55
  llq-tenderness: 0.25
  lower-abdominal-pain: 0.65
  mucus-in-stool: 0.08
  narrow-stools: 0.08
  nausea: 0.1
  pain-relieved-by-defecation: 0.25
  painless-rectal-bleeding: 0.06
  postprandial-pain: 0.15
  recurrent-abdominal-pain: 0.55
  suprapubic-pain: 0.08
  tenesmus: 0.12
