// input x: normal 0 20
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<23xf32>) -> (tensor<23xi32> {jax.result_info = "result[0]"}, tensor<23xi8> {jax.result_info = "result[1]"}, tensor<23xi1> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<23xf32>) -> tensor<23xi32>
    %1 = stablehlo.convert %arg0 : (tensor<23xf32>) -> tensor<23xi8>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<23xf32>
    %3 = stablehlo.maximum %arg0, %2 : tensor<23xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<23xf32>
    %5 = stablehlo.compare NE, %3, %4, FLOAT : (tensor<23xf32>, tensor<23xf32>) -> tensor<23xi1>
    %6 = stablehlo.convert %5 : tensor<23xi1>
    return %0, %1, %6 : tensor<23xi32>, tensor<23xi8>, tensor<23xi1>
  }
}
