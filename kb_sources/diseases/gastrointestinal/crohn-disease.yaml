# yaml-language-server: $schema=../../schema/disease.json
name: Crohn disease
synonyms:
  - Crohn colitis
  - Crohn ileitis
  - Crohn's
  - Crohn's disease
  - granulomatous colitis
  - regional enteritis
mondo: MONDO:0005011
icd10cm: [K50]
icd9cm: ["555"]
expected: 0.0007
ages: {"<15": 0.4, 15-44: 1.7, 45-64: 0.9, 65+: 0.5}
usual_ages: {from: 12, to: 64}
urgency: urgent
course: relapsing
broader: inflammatory-bowel-disease
causes:
  anal-fistula: 0.15
  ankylosing-spondylitis: 0.03
  anterior-uveitis: 0.03
  erythema-nodosum: 0.05
  intra-abdominal-abscess: 0.06
  iron-deficiency-anemia: 0.3
  malabsorption: 0.12
  nephrolithiasis: 0.02
  perianal-abscess: 0.08
  small-bowel-obstruction: 0.1
  vitamin-b12-deficiency: 0.1
risks:
  ashkenazi-ancestry: 3
  family-inflammatory-bowel-disease: 15
  known-anemia: 2
  known-crohn-disease: 100
  known-inflammatory-bowel-disease: 40
  known-psoriasis: 2
  known-spondylitis: 5
  prior-bowel-resection: 5
  smoking: 1.6
  sulfasalazine-use: 15
  tnf-inhibitor-use: 10
findings:
  abdominal-distension: 0.17
  abdominal-pain: 0.8
  abdominal-tenderness: 0.66
  anal-discharge: 0.1
  anal-tear: 0.08
  anemia: 0.42
  anorexia: 0.42
  asca: 0.42
  bladder-fistula-tract: 0.01
  bloating: 0.17
  bloody-diarrhea: 0.17
  bowel-wall-thickening: 0.45
  chronic-diarrhea: 0.66
  colicky-pain: 0.17
  colonic-ulcers: 0.4
  colonic-wall-thickening: 0.17
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.67
  course-weeks: 0.2
  crampy-abdominal-pain: 0.42
  diarrhea: 0.82
  enteric-fistula: 0.17
  episodic-course: 0.42
  erythema-nodosum: 0.07
  failure-to-thrive: 0.06
  fatigue: 0.66
  fecal-calprotectin-high: 0.66
  fecal-occult-blood: 0.42
  fecal-urgency: 0.17
  fecaluria: 0.01
  fever: 0.28
  generalized-weakness: 0.3
  gradual-onset: 0.4
  growth-delay: 0.06
  hematochezia: 0.22
  high-crp: 0.66
  high-esr: 0.66
  hyperactive-bowel-sounds: 0.15
  hypoalbuminemia: 0.42
  ileocecal-thickening: 0.45
  intra-abdominal-collection: 0.08
  joint-pain: 0.17
  leukocytosis: 0.42
  low-b12: 0.17
  low-ferritin: 0.17
  low-grade-fever: 0.22
  lower-abdominal-pain: 0.5
  malaise: 0.3
  mesenteric-lymphadenopathy: 0.22
  microcytosis: 0.17
  mucus-in-stool: 0.17
  nausea: 0.28
  night-sweats: 0.12
  nocturnal-diarrhea: 0.17
  noncaseating-granulomas: 0.42
  oligoarthritis: 0.03
  oral-ulcers: 0.17
  pallor: 0.17
  perianal-disease: 0.28
  perianal-fluctuance: 0.08
  perianal-opening: 0.15
  periumbilical-pain: 0.17
  postprandial-pain: 0.32
  rectal-pain: 0.17
  recurrent-abdominal-pain: 0.42
  recurrent-oral-ulcers: 0.12
  rlq-mass: 0.1
  rlq-pain: 0.42
  rlq-tenderness: 0.42
  sacroiliitis: 0.03
  skip-lesions: 0.66
  steroid-responsive: 0.25
  tenesmus: 0.17
  terminal-ileitis: 0.66
  thrombocytosis: 0.35
  transmural-intestinal-inflammation: 0.42
  underweight: 0.17
  uveitis: 0.03
  vomiting: {rate: 0.222, source: NHAMCS 2016-2021 without 2019, n: 32}  # written as 0.17
  watery-diarrhea: 0.42
  weight-loss: 0.66
