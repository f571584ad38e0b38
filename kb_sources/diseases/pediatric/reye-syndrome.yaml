# yaml-language-server: $schema=../../schema/disease.json
name: Reye syndrome
synonyms: [Reye's syndrome, Reye-like encephalopathy, encephalopathy with fatty degeneration of the viscera]
mondo: MONDO:0005942
icd10cm: [G93.7]
expected: 0.0000007
ages: {"<15": 1, 15-44: 0.05, 45-64: 0.003, 65+: 0.002}
usual_ages: {from: 1, to: 15}
urgency: emergency
course: acute
risks:
  recent-viral-illness: 18
  recent-respiratory-infection: 6
  prior-chickenpox: 2
findings:
  agitation: 0.48
  altered-mental-status: 0.94
  anorexia: 0.28
  aspirin-use: 0.78
  babinski-sign: 0.27
  biphasic-fever: 0.32
  cerebral-edema: 0.68
  coma: 0.42
  confusion: 0.75
  course-days: 0.41
  course-hours: 0.58
  course-weeks: 0.01
  csf-high-pressure: 0.55
  dehydration: 0.3
  eeg-slowing: 0.7
  fatty-liver: 0.4
  fever: 0.25
  headache: 0.2
  hepatomegaly: 0.52
  high-ammonia: 0.88
  high-anion-gap: 0.38
  high-ck: 0.35
  high-lactate: 0.42
  high-ldh: 0.45
  high-transaminases: 0.95
  hyperreflexia: 0.38
  hyperventilation: 0.35
  hypocapnia: 0.45
  hypoglycemia: 0.45
  increased-tone: 0.25
  influenza-test: 0.3
  irritability: 0.42
  lethargy: 0.85
  low-bicarbonate: 0.4
  marked-transaminases: 0.68
  microvesicular-steatosis: 0.92
  mydriasis: 0.2
  nausea: 0.55
  papilledema: 0.17
  personality-change: 0.35
  prolonged-pt: 0.75
  rapid-progression: 0.55
  seizure: 0.35
  sluggish-pupils: 0.27
  tachycardia: 0.4
  tachypnea: 0.4
  varicella-test: 0.12
  vomiting: 0.92
