// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<7x5xbf16>) -> (tensor<7x5xi32> {jax.result_info = "result[0]"}, tensor<7x5xbf16> {jax.result_info = "result[1]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<7x5xbf16>
    %1 = stablehlo.compare GT, %arg0, %0, FLOAT : (tensor<7x5xbf16>, tensor<7x5xbf16>) -> tensor<7x5xi1>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %c_0 = stablehlo.constant dense<-1> : tensor<i32>
    %2 = call @_where(%1, %c, %c_0) : (tensor<7x5xi1>, tensor<i32>, tensor<i32>) -> tensor<7x5xi32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %3 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<7x5xbf16>
    %4 = stablehlo.compare LT, %arg0, %3, FLOAT : (tensor<7x5xbf16>, tensor<7x5xbf16>) -> tensor<7x5xi1>
    %cst_2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %5 = call @_where_0(%4, %cst_2, %arg0) : (tensor<7x5xi1>, tensor<f32>, tensor<7x5xbf16>) -> tensor<7x5xbf16>
    return %2, %5 : tensor<7x5xi32>, tensor<7x5xbf16>
  }
  func.func private @_where(%arg0: tensor<7x5xi1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<7x5xi32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<7x5xi32>
    %1 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<i32>) -> tensor<7x5xi32>
    %2 = stablehlo.select %arg0, %0, %1 : tensor<7x5xi1>, tensor<7x5xi32>
    return %2 : tensor<7x5xi32>
  }
  func.func private @_where_0(%arg0: tensor<7x5xi1>, %arg1: tensor<f32>, %arg2: tensor<7x5xbf16>) -> tensor<7x5xbf16> {
    %0 = stablehlo.convert %arg1 : (tensor<f32>) -> tensor<bf16>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<bf16>) -> tensor<7x5xbf16>
    %2 = stablehlo.select %arg0, %1, %arg2 : tensor<7x5xi1>, tensor<7x5xbf16>
    return %2 : tensor<7x5xbf16>
  }
}
