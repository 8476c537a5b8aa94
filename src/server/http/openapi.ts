import * as z from 'zod';
import { problemSchema } from '../../protocol/problems.ts';
import { ROUTES, type Route } from '../../protocol/routes.ts';

const PATH_PARAMETERS = { code: z.string(), seat: z.int().min(0) };
const SECURITY = { needed: [{ token: [] }], optional: [{ token: [] }, {}] };

/** An OpenAPI 3.1 description, made from the schemas that requests are checked against. */
export function describeApi(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    (paths[path] ??= {})[route.method.toLowerCase()] = operationOf(name, route);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Homebrawl rooms', version: '1' },
    paths,
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}

function operationOf(operationId: string, route: Route): object {
  const inPath = Object.entries(PATH_PARAMETERS)
    .filter(([name]) => route.path.includes(`:${name}`))
    .map(([name, schema]) => ({ name, in: 'path', required: true, schema: jsonSchemaOf(schema) }));
  const inQuery = Object.entries<z.ZodType>(route.query?.shape ?? {}).map(([name, schema]) => {
    return { name, in: 'query', schema: jsonSchemaOf(schema) };
  });
  return {
    operationId,
    summary: route.summary,
    security: route.token ? SECURITY[route.token] : [],
    parameters: [...inPath, ...inQuery],
    ...(route.body && { requestBody: requestBodyOf(route.body) }),
    responses: {
      200: { description: 'Done.', content: contentOf(route.reply) },
      default: { description: 'Refused.', content: contentOf(problemSchema) },
    },
  };
}

/** No body at all is read as an empty object. */
function requestBodyOf(schema: z.ZodType): object {
  return { required: !schema.safeParse({}).success, content: contentOf(schema) };
}

function contentOf(schema: z.ZodType): object {
  return { 'application/json': { schema: jsonSchemaOf(schema) } };
}

/** As input, so that a reply is not said to forbid the fields that it may gain. */
function jsonSchemaOf(schema: z.ZodType): object {
  const { $schema: _, ...json } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return json;
}
