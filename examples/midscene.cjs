// Runs Midscene (npm install @midscene/android) as the agent, with one more action: asking the user.
//
//   harness eval --base-url http://localhost:8000/v1 --agent 'cmd:env
//       NODE_PATH=/path/to/node_modules node midscene.cjs {model_url} MODEL qwen3-vl'
process.env.TZ = "UTC"; // as the phone labels its time
const { agentFromAdbDevice } = require("@midscene/android");
const { z } = require("@midscene/core");

async function call(route, body) {
  const sent = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${process.env.HARNESS_URL}/${route}`, sent);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const answers = [];
const askUser = {
  name: "AskUser",
  description: "Ask the phone's owner something that only they know.",
  paramSchema: z.object({ question: z.string() }),
  async call({ question }) {
    const said = Object.values(await call("ask", { question })).join(" ");
    answers.push({ role: "user", content: `You asked: ${question} The user answered: ${said}` });
  },
};

// Midscene shows its model no action's result, so the answers are added to each request.
function withAnswers(client) {
  const create = client.chat.completions.create.bind(client.chat.completions);
  client.chat.completions.create = (request, options) =>
    create({ ...request, messages: [...request.messages, ...answers] }, options);
  return client;
}

async function main(modelUrl, model, family) {
  const start = await call("observe");
  const apps = `The installed apps are: ${start.apps.join(", ")}.`;
  const agent = await agentFromAdbDevice(undefined, {
    modelConfig: {
      MIDSCENE_MODEL_BASE_URL: modelUrl,
      MIDSCENE_MODEL_NAME: model,
      MIDSCENE_MODEL_FAMILY: family,
      MIDSCENE_MODEL_API_KEY: "none",
    },
    createOpenAIClient: withAnswers,
    customActions: [askUser],
    appNameMapping: start.packages,
    aiActContext: [start.briefing, ...start.history, apps].join("\n"),
    useDeviceTimestamp: true,
    minScreenshotBufferSize: 0, // it takes a PNG under 10 kB for a broken one
    replanningCycleLimit: 1000, // the harness keeps the budget
    waitAfterAction: 0,
    generateReport: false,
  });
  await call("done", { message: (await agent.aiAct(start.instruction)) ?? "" });
  process.exit();
}

main(...process.argv.slice(2));
