// input cotangent: normal 0 1
// input c: whole 0 1
// input x: distinct
// input y: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<7x5xf32>, %arg1: tensor<7x1xi1>, %arg2: tensor<7x5xf32>, %arg3: tensor<5xf32>) -> (tensor<7x5xf32> {jax.result_info = "result[0]"}, tensor<5xf32> {jax.result_info = "result[1]"}) {
    %0:2 = call @_where(%arg1, %arg2, %arg3) : (tensor<7x1xi1>, tensor<7x5xf32>, tensor<5xf32>) -> (tensor<7x5xf32>, tensor<7x5xi1>)
    %1:2 = call @_where_0(%0#1, %arg0) : (tensor<7x5xi1>, tensor<7x5xf32>) -> (tensor<7x5xf32>, tensor<5xf32>)
    %c = stablehlo.constant dense<false> : tensor<i1>
    %2 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<7x1xi1>
    return %1#0, %1#1 : tensor<7x5xf32>, tensor<5xf32>
  }
  func.func private @_where(%arg0: tensor<7x1xi1>, %arg1: tensor<7x5xf32>, %arg2: tensor<5xf32>) -> (tensor<7x5xf32>, tensor<7x5xi1>) {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<7x1xi1>) -> tensor<7x5xi1>
    %1 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<5xf32>) -> tensor<7x5xf32>
    %2 = stablehlo.select %0, %arg1, %1 : tensor<7x5xi1>, tensor<7x5xf32>
    return %2, %0 : tensor<7x5xf32>, tensor<7x5xi1>
  }
  func.func private @_where_0(%arg0: tensor<7x5xi1>, %arg1: tensor<7x5xf32>) -> (tensor<7x5xf32>, tensor<5xf32>) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<7x5xf32>
    %1 = stablehlo.select %arg0, %0, %arg1 : tensor<7x5xi1>, tensor<7x5xf32>
    %2 = stablehlo.select %arg0, %arg1, %0 : tensor<7x5xi1>, tensor<7x5xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.reduce(%1 init: %cst_0) applies stablehlo.add across dimensions = [0] : (tensor<7x5xf32>, tensor<f32>) -> tensor<5xf32>
    return %2, %3 : tensor<7x5xf32>, tensor<5xf32>
  }
}
