// input parameters.down: normal 0 0.224
// input parameters.embedding: normal 0 0.5
// input parameters.gate: normal 0 0.289
// input parameters.qkv: normal 0 0.289
// input parameters.scale: normal 1 0.2
// input parameters.up: normal 0 0.289
// input velocities.down: normal 0 0.02
// input velocities.embedding: normal 0 0.02
// input velocities.gate: normal 0 0.02
// input velocities.qkv: normal 0 0.02
// input velocities.scale: normal 0 0.02
// input velocities.up: normal 0 0.02
// input tokens: whole 0 22
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<20x12xf32> {tf.aliasing_output = 0 : i32}, %arg1: tensor<23x12xf32> {tf.aliasing_output = 1 : i32}, %arg2: tensor<12x20xf32> {tf.aliasing_output = 2 : i32}, %arg3: tensor<12x4x6xf32> {tf.aliasing_output = 3 : i32}, %arg4: tensor<12xf32> {tf.aliasing_output = 4 : i32}, %arg5: tensor<12x20xf32> {tf.aliasing_output = 5 : i32}, %arg6: tensor<20x12xf32> {tf.aliasing_output = 6 : i32}, %arg7: tensor<23x12xf32> {tf.aliasing_output = 7 : i32}, %arg8: tensor<12x20xf32> {tf.aliasing_output = 8 : i32}, %arg9: tensor<12x4x6xf32> {tf.aliasing_output = 9 : i32}, %arg10: tensor<12xf32> {tf.aliasing_output = 10 : i32}, %arg11: tensor<12x20xf32> {tf.aliasing_output = 11 : i32}, %arg12: tensor<2x6xi32>) -> (tensor<20x12xf32> {jax.result_info = "result[0]['down']"}, tensor<23x12xf32> {jax.result_info = "result[0]['embedding']"}, tensor<12x20xf32> {jax.result_info = "result[0]['gate']"}, tensor<12x4x6xf32> {jax.result_info = "result[0]['qkv']"}, tensor<12xf32> {jax.result_info = "result[0]['scale']"}, tensor<12x20xf32> {jax.result_info = "result[0]['up']"}, tensor<20x12xf32> {jax.result_info = "result[1]['down']"}, tensor<23x12xf32> {jax.result_info = "result[1]['embedding']"}, tensor<12x20xf32> {jax.result_info = "result[1]['gate']"}, tensor<12x4x6xf32> {jax.result_info = "result[1]['qkv']"}, tensor<12xf32> {jax.result_info = "result[1]['scale']"}, tensor<12x20xf32> {jax.result_info = "result[1]['up']"}, tensor<f32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.slice %arg12 [0:2, 0:5] : (tensor<2x6xi32>) -> tensor<2x5xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<2x5xi32>
    %2 = stablehlo.compare LT, %0, %1, SIGNED : (tensor<2x5xi32>, tensor<2x5xi32>) -> tensor<2x5xi1>
    %c_0 = stablehlo.constant dense<23> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<2x5xi32>
    %4 = stablehlo.add %0, %3 : tensor<2x5xi32>
    %5 = stablehlo.select %2, %4, %0 : tensor<2x5xi1>, tensor<2x5xi32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0, 1] : (tensor<2x5xi32>) -> tensor<2x5x1xi32>
    %7 = "stablehlo.gather"(%arg1, %6) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<23x12xf32>, tensor<2x5x1xi32>) -> tensor<2x5x12xf32>
    %8 = stablehlo.multiply %7, %7 : tensor<2x5x12xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.reduce(%8 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<2x5x12xf32>, tensor<f32>) -> tensor<2x5xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %cst_1 = stablehlo.constant dense<1.200000e+01> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %12 = stablehlo.divide %10, %11 : tensor<2x5x1xf32>
    %cst_2 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %14 = stablehlo.add %12, %13 : tensor<2x5x1xf32>
    %15 = stablehlo.rsqrt %14 : tensor<2x5x1xf32>
    %16 = stablehlo.divide %15, %14 : tensor<2x5x1xf32>
    %cst_3 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %18 = stablehlo.multiply %17, %16 : tensor<2x5x1xf32>
    %19 = stablehlo.broadcast_in_dim %15, dims = [0, 1, 2] : (tensor<2x5x1xf32>) -> tensor<2x5x12xf32>
    %20 = stablehlo.multiply %7, %19 : tensor<2x5x12xf32>
    %21 = stablehlo.broadcast_in_dim %arg4, dims = [2] : (tensor<12xf32>) -> tensor<1x1x12xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [0, 1, 2] : (tensor<1x1x12xf32>) -> tensor<2x5x12xf32>
    %23 = stablehlo.multiply %20, %22 : tensor<2x5x12xf32>
    %24 = stablehlo.dot_general %23, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x12xf32>, tensor<12x4x6xf32>) -> tensor<2x5x4x6xf32>
    %25 = stablehlo.iota dim = 0 : tensor<5xi32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [1] : (tensor<5xi32>) -> tensor<1x5xi32>
    %27 = stablehlo.slice %24 [0:2, 0:5, 0:3, 0:6] : (tensor<2x5x4x6xf32>) -> tensor<2x5x3x6xf32>
    %28 = stablehlo.iota dim = 0 : tensor<3xi32>
    %c_4 = stablehlo.constant dense<2> : tensor<i32>
    %29 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %30 = stablehlo.multiply %29, %28 : tensor<3xi32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %31 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %32 = stablehlo.add %31, %30 : tensor<3xi32>
    %33 = stablehlo.negate %32 : tensor<3xi32>
    %34 = stablehlo.convert %33 : (tensor<3xi32>) -> tensor<3xf32>
    %cst_6 = stablehlo.constant dense<6.000000e+00> : tensor<f32>
    %35 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %36 = stablehlo.divide %34, %35 : tensor<3xf32>
    %cst_7 = stablehlo.constant dense<1.000000e+04> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %38 = stablehlo.power %37, %36 : tensor<3xf32>
    %39 = stablehlo.broadcast_in_dim %26, dims = [0, 1] : (tensor<1x5xi32>) -> tensor<1x5x1x1xi32>
    %40 = stablehlo.convert %39 : (tensor<1x5x1x1xi32>) -> tensor<1x5x1x1xf32>
    %41 = stablehlo.broadcast_in_dim %38, dims = [3] : (tensor<3xf32>) -> tensor<1x1x1x3xf32>
    %42 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x5x1x1xf32>) -> tensor<1x5x1x3xf32>
    %43 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2, 3] : (tensor<1x1x1x3xf32>) -> tensor<1x5x1x3xf32>
    %44 = stablehlo.multiply %42, %43 : tensor<1x5x1x3xf32>
    %45 = stablehlo.cosine %44 : tensor<1x5x1x3xf32>
    %46 = stablehlo.sine %44 : tensor<1x5x1x3xf32>
    %47 = stablehlo.slice %27 [0:2, 0:5, 0:3, 0:3] : (tensor<2x5x3x6xf32>) -> tensor<2x5x3x3xf32>
    %48 = stablehlo.slice %27 [0:2, 0:5, 0:3, 3:6] : (tensor<2x5x3x6xf32>) -> tensor<2x5x3x3xf32>
    %49 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %50 = stablehlo.multiply %47, %49 : tensor<2x5x3x3xf32>
    %51 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %52 = stablehlo.multiply %48, %51 : tensor<2x5x3x3xf32>
    %53 = stablehlo.subtract %50, %52 : tensor<2x5x3x3xf32>
    %54 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %55 = stablehlo.multiply %48, %54 : tensor<2x5x3x3xf32>
    %56 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %57 = stablehlo.multiply %47, %56 : tensor<2x5x3x3xf32>
    %58 = stablehlo.add %55, %57 : tensor<2x5x3x3xf32>
    %59 = stablehlo.concatenate %53, %58, dim = 3 : (tensor<2x5x3x3xf32>, tensor<2x5x3x3xf32>) -> tensor<2x5x3x6xf32>
    %60 = stablehlo.slice %59 [0:2, 0:5, 0:2, 0:6] : (tensor<2x5x3x6xf32>) -> tensor<2x5x2x6xf32>
    %61 = stablehlo.slice %59 [0:2, 0:5, 2:3, 0:6] : (tensor<2x5x3x6xf32>) -> tensor<2x5x1x6xf32>
    %62 = stablehlo.slice %24 [0:2, 0:5, 3:4, 0:6] : (tensor<2x5x4x6xf32>) -> tensor<2x5x1x6xf32>
    %63 = stablehlo.iota dim = 0 : tensor<5x5xi32>
    %c_8 = stablehlo.constant dense<0> : tensor<i32>
    %64 = stablehlo.broadcast_in_dim %c_8, dims = [] : (tensor<i32>) -> tensor<5x5xi32>
    %65 = stablehlo.add %63, %64 : tensor<5x5xi32>
    %66 = stablehlo.iota dim = 1 : tensor<5x5xi32>
    %67 = stablehlo.compare GE, %65, %66, SIGNED : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %68 = stablehlo.reshape %60 : (tensor<2x5x2x6xf32>) -> tensor<2x5x1x2x6xf32>
    %69 = stablehlo.dot_general %61, %68, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [4], precision = [DEFAULT, DEFAULT] : (tensor<2x5x1x6xf32>, tensor<2x5x1x2x6xf32>) -> tensor<2x1x5x5x2xf32>
    %70 = stablehlo.transpose %69, dims = [0, 1, 4, 3, 2] : (tensor<2x1x5x5x2xf32>) -> tensor<2x1x2x5x5xf32>
    %cst_9 = stablehlo.constant dense<0.408248305> : tensor<f32>
    %71 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<2x1x2x5x5xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<2x1x2x5x5xf32>
    %cst_10 = stablehlo.constant dense<-1.000000e+30> : tensor<f32>
    %73:3 = call @_where(%67, %72, %cst_10) : (tensor<5x5xi1>, tensor<2x1x2x5x5xf32>, tensor<f32>) -> (tensor<2x1x2x5x5xf32>, tensor<2x1x2x5x5xi1>, tensor<2x1x2x5x5xf32>)
    %cst_11 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %74 = stablehlo.reduce(%73#0 init: %cst_11) applies stablehlo.maximum across dimensions = [4] : (tensor<2x1x2x5x5xf32>, tensor<f32>) -> tensor<2x1x2x5xf32>
    %75 = stablehlo.reshape %74 : (tensor<2x1x2x5xf32>) -> tensor<2x1x2x5x1xf32>
    %76 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2, 3, 4] : (tensor<2x1x2x5x1xf32>) -> tensor<2x1x2x5x5xf32>
    %77 = stablehlo.compare EQ, %73#0, %76, FLOAT : (tensor<2x1x2x5x5xf32>, tensor<2x1x2x5x5xf32>) -> tensor<2x1x2x5x5xi1>
    %78 = stablehlo.convert %77 : (tensor<2x1x2x5x5xi1>) -> tensor<2x1x2x5x5xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %79 = stablehlo.reduce(%78 init: %cst_12) applies stablehlo.add across dimensions = [4] : (tensor<2x1x2x5x5xf32>, tensor<f32>) -> tensor<2x1x2x5xf32>
    %cst_13 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %80 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<2x1x2x5xf32>
    %81 = stablehlo.maximum %80, %74 : tensor<2x1x2x5xf32>
    %82 = stablehlo.compare EQ, %74, %81, FLOAT : (tensor<2x1x2x5xf32>, tensor<2x1x2x5xf32>) -> tensor<2x1x2x5xi1>
    %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %83 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<2x1x2x5xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %84 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<2x1x2x5xf32>
    %85 = stablehlo.select %82, %83, %84 : tensor<2x1x2x5xi1>, tensor<2x1x2x5xf32>
    %cst_16 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %86 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<2x1x2x5xf32>
    %87 = stablehlo.compare EQ, %86, %81, FLOAT : (tensor<2x1x2x5xf32>, tensor<2x1x2x5xf32>) -> tensor<2x1x2x5xi1>
    %cst_17 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %88 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<2x1x2x5xf32>
    %cst_18 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %89 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<2x1x2x5xf32>
    %90 = stablehlo.select %87, %88, %89 : tensor<2x1x2x5xi1>, tensor<2x1x2x5xf32>
    %91 = stablehlo.divide %85, %90 : tensor<2x1x2x5xf32>
    %92 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2, 3] : (tensor<2x1x2x5xf32>) -> tensor<2x1x2x5x1xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3, 4] : (tensor<2x1x2x5x1xf32>) -> tensor<2x1x2x5x5xf32>
    %94 = stablehlo.subtract %73#0, %93 : tensor<2x1x2x5x5xf32>
    %95 = stablehlo.exponential %94 : tensor<2x1x2x5x5xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %96 = stablehlo.reduce(%95 init: %cst_19) applies stablehlo.add across dimensions = [4] : (tensor<2x1x2x5x5xf32>, tensor<f32>) -> tensor<2x1x2x5xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2, 3] : (tensor<2x1x2x5xf32>) -> tensor<2x1x2x5x1xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<2x1x2x5x1xf32>) -> tensor<2x1x2x5x5xf32>
    %99 = stablehlo.divide %95, %98 : tensor<2x1x2x5x5xf32>
    %100 = stablehlo.multiply %97, %97 : tensor<2x1x2x5x1xf32>
    %cst_20 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %101 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<2x1x2x5x1xf32>
    %102 = stablehlo.divide %101, %100 : tensor<2x1x2x5x1xf32>
    %103 = stablehlo.dot_general %62, %99, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<2x5x1x6xf32>, tensor<2x1x2x5x5xf32>) -> tensor<2x1x6x2x5xf32>
    %104 = stablehlo.transpose %103, dims = [0, 4, 1, 3, 2] : (tensor<2x1x6x2x5xf32>) -> tensor<2x5x1x2x6xf32>
    %105 = stablehlo.reshape %104 : (tensor<2x5x1x2x6xf32>) -> tensor<2x5x2x6xf32>
    %106 = stablehlo.reshape %105 : (tensor<2x5x2x6xf32>) -> tensor<2x5x12xf32>
    %107 = stablehlo.add %7, %106 : tensor<2x5x12xf32>
    %108 = stablehlo.dot_general %107, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x12xf32>, tensor<12x20xf32>) -> tensor<2x5x20xf32>
    %109:3 = call @silu(%108) : (tensor<2x5x20xf32>) -> (tensor<2x5x20xf32>, tensor<2x5x20xf32>, tensor<2x5x20xf32>)
    %110 = stablehlo.dot_general %107, %arg5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x12xf32>, tensor<12x20xf32>) -> tensor<2x5x20xf32>
    %111 = stablehlo.multiply %109#0, %110 : tensor<2x5x20xf32>
    %112 = stablehlo.dot_general %111, %arg0, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x20xf32>, tensor<20x12xf32>) -> tensor<2x5x12xf32>
    %113 = stablehlo.add %107, %112 : tensor<2x5x12xf32>
    %114 = stablehlo.transpose %arg1, dims = [1, 0] : (tensor<23x12xf32>) -> tensor<12x23xf32>
    %115 = stablehlo.dot_general %113, %114, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x5x12xf32>, tensor<12x23xf32>) -> tensor<2x5x23xf32>
    %116 = stablehlo.slice %arg12 [0:2, 1:6] : (tensor<2x6xi32>) -> tensor<2x5xi32>
    %117:3 = call @log_softmax(%115) : (tensor<2x5x23xf32>) -> (tensor<2x5x23xf32>, tensor<2x5x23xf32>, tensor<2x5x1xf32>)
    %118 = stablehlo.broadcast_in_dim %116, dims = [0, 1] : (tensor<2x5xi32>) -> tensor<2x5x1xi32>
    %119:2 = call @take_along_axis(%117#0, %118) : (tensor<2x5x23xf32>, tensor<2x5x1xi32>) -> (tensor<2x5x1xf32>, tensor<2x5x1x1xi32>)
    %120 = stablehlo.reshape %119#0 : (tensor<2x5x1xf32>) -> tensor<2x5xf32>
    %121 = stablehlo.negate %120 : tensor<2x5xf32>
    %c_21 = stablehlo.constant dense<0> : tensor<i32>
    %122 = stablehlo.broadcast_in_dim %c_21, dims = [] : (tensor<i32>) -> tensor<2x5xi32>
    %123 = stablehlo.compare NE, %116, %122, SIGNED : (tensor<2x5xi32>, tensor<2x5xi32>) -> tensor<2x5xi1>
    %124 = stablehlo.convert %123 : (tensor<2x5xi1>) -> tensor<2x5xf32>
    %125 = stablehlo.multiply %121, %124 : tensor<2x5xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %126 = stablehlo.reduce(%125 init: %cst_22) applies stablehlo.add across dimensions = [0, 1] : (tensor<2x5xf32>, tensor<f32>) -> tensor<f32>
    %127 = stablehlo.convert %123 : (tensor<2x5xi1>) -> tensor<2x5xi32>
    %c_23 = stablehlo.constant dense<0> : tensor<i32>
    %128 = stablehlo.reduce(%127 init: %c_23) applies stablehlo.add across dimensions = [0, 1] : (tensor<2x5xi32>, tensor<i32>) -> tensor<i32>
    %129 = stablehlo.convert %128 : (tensor<i32>) -> tensor<f32>
    %130 = stablehlo.divide %126, %129 : tensor<f32>
    %cst_24 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %131 = stablehlo.divide %cst_24, %129 : tensor<f32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [] : (tensor<f32>) -> tensor<2x5xf32>
    %133 = stablehlo.multiply %132, %124 : tensor<2x5xf32>
    %134 = stablehlo.negate %133 : tensor<2x5xf32>
    %135 = stablehlo.broadcast_in_dim %134, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %136 = call @take_along_axis_0(%119#1, %135) : (tensor<2x5x1x1xi32>, tensor<2x5x1xf32>) -> tensor<2x5x23xf32>
    %137 = call @log_softmax_1(%117#1, %117#2, %136) : (tensor<2x5x23xf32>, tensor<2x5x1xf32>, tensor<2x5x23xf32>) -> tensor<2x5x23xf32>
    %138 = stablehlo.dot_general %137, %113, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x23xf32>, tensor<2x5x12xf32>) -> tensor<23x12xf32>
    %139 = stablehlo.transpose %138, dims = [1, 0] : (tensor<23x12xf32>) -> tensor<12x23xf32>
    %140 = stablehlo.dot_general %137, %114, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x23xf32>, tensor<12x23xf32>) -> tensor<2x5x12xf32>
    %141 = stablehlo.transpose %139, dims = [1, 0] : (tensor<12x23xf32>) -> tensor<23x12xf32>
    %142 = stablehlo.dot_general %140, %111, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x12xf32>, tensor<2x5x20xf32>) -> tensor<12x20xf32>
    %143 = stablehlo.transpose %142, dims = [1, 0] : (tensor<12x20xf32>) -> tensor<20x12xf32>
    %144 = stablehlo.dot_general %140, %arg0, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x12xf32>, tensor<20x12xf32>) -> tensor<2x5x20xf32>
    %145 = stablehlo.multiply %109#0, %144 : tensor<2x5x20xf32>
    %146 = stablehlo.multiply %144, %110 : tensor<2x5x20xf32>
    %147 = stablehlo.dot_general %145, %107, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x20xf32>, tensor<2x5x12xf32>) -> tensor<20x12xf32>
    %148 = stablehlo.transpose %147, dims = [1, 0] : (tensor<20x12xf32>) -> tensor<12x20xf32>
    %149 = stablehlo.dot_general %145, %arg5, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x20xf32>, tensor<12x20xf32>) -> tensor<2x5x12xf32>
    %150 = stablehlo.add %140, %149 : tensor<2x5x12xf32>
    %151 = call @silu_2(%109#1, %109#2, %108, %146) : (tensor<2x5x20xf32>, tensor<2x5x20xf32>, tensor<2x5x20xf32>, tensor<2x5x20xf32>) -> tensor<2x5x20xf32>
    %152 = stablehlo.dot_general %151, %107, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x20xf32>, tensor<2x5x12xf32>) -> tensor<20x12xf32>
    %153 = stablehlo.transpose %152, dims = [1, 0] : (tensor<20x12xf32>) -> tensor<12x20xf32>
    %154 = stablehlo.dot_general %151, %arg2, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x20xf32>, tensor<12x20xf32>) -> tensor<2x5x12xf32>
    %155 = stablehlo.add %150, %154 : tensor<2x5x12xf32>
    %156 = stablehlo.reshape %155 : (tensor<2x5x12xf32>) -> tensor<2x5x2x6xf32>
    %157 = stablehlo.reshape %156 : (tensor<2x5x2x6xf32>) -> tensor<2x5x1x2x6xf32>
    %158 = stablehlo.transpose %157, dims = [0, 2, 4, 3, 1] : (tensor<2x5x1x2x6xf32>) -> tensor<2x1x6x2x5xf32>
    %159 = stablehlo.dot_general %158, %62, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x1x6x2x5xf32>, tensor<2x5x1x6xf32>) -> tensor<2x1x2x5x5xf32>
    %160 = stablehlo.dot_general %158, %99, batching_dims = [0, 1] x [0, 1], contracting_dims = [3, 4] x [2, 3], precision = [DEFAULT, DEFAULT] : (tensor<2x1x6x2x5xf32>, tensor<2x1x2x5x5xf32>) -> tensor<2x1x6x5xf32>
    %161 = stablehlo.transpose %160, dims = [0, 3, 1, 2] : (tensor<2x1x6x5xf32>) -> tensor<2x5x1x6xf32>
    %162 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2, 3, 4] : (tensor<2x1x2x5x1xf32>) -> tensor<2x1x2x5x5xf32>
    %163 = stablehlo.multiply %159, %162 : tensor<2x1x2x5x5xf32>
    %164 = stablehlo.multiply %163, %95 : tensor<2x1x2x5x5xf32>
    %cst_25 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %165 = stablehlo.reduce(%164 init: %cst_25) applies stablehlo.add across dimensions = [4] : (tensor<2x1x2x5x5xf32>, tensor<f32>) -> tensor<2x1x2x5xf32>
    %166 = stablehlo.reshape %165 : (tensor<2x1x2x5xf32>) -> tensor<2x1x2x5x1xf32>
    %167 = stablehlo.negate %166 : tensor<2x1x2x5x1xf32>
    %168 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3, 4] : (tensor<2x1x2x5x1xf32>) -> tensor<2x1x2x5x5xf32>
    %169 = stablehlo.divide %159, %168 : tensor<2x1x2x5x5xf32>
    %cst_26 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %170 = stablehlo.reduce(%167 init: %cst_26) applies stablehlo.add across dimensions = [1, 4] : (tensor<2x1x2x5x1xf32>, tensor<f32>) -> tensor<2x2x5xf32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [0, 2, 3] : (tensor<2x2x5xf32>) -> tensor<2x1x2x5xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2, 3] : (tensor<2x1x2x5xf32>) -> tensor<2x1x2x5x5xf32>
    %173 = stablehlo.add %169, %172 : tensor<2x1x2x5x5xf32>
    %174 = stablehlo.multiply %173, %95 : tensor<2x1x2x5x5xf32>
    %175 = call @_where_3(%73#1, %73#2, %174) : (tensor<2x1x2x5x5xi1>, tensor<2x1x2x5x5xf32>, tensor<2x1x2x5x5xf32>) -> tensor<2x1x2x5x5xf32>
    %cst_27 = stablehlo.constant dense<0.408248305> : tensor<f32>
    %176 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<2x1x2x5x5xf32>
    %177 = stablehlo.multiply %175, %176 : tensor<2x1x2x5x5xf32>
    %178 = stablehlo.transpose %177, dims = [0, 1, 4, 3, 2] : (tensor<2x1x2x5x5xf32>) -> tensor<2x1x5x5x2xf32>
    %179 = stablehlo.dot_general %178, %61, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x1x5x5x2xf32>, tensor<2x5x1x6xf32>) -> tensor<2x1x5x2x6xf32>
    %180 = stablehlo.transpose %179, dims = [0, 2, 1, 3, 4] : (tensor<2x1x5x2x6xf32>) -> tensor<2x5x1x2x6xf32>
    %181 = stablehlo.dot_general %178, %68, batching_dims = [0, 1] x [0, 2], contracting_dims = [3, 4] x [1, 3], precision = [DEFAULT, DEFAULT] : (tensor<2x1x5x5x2xf32>, tensor<2x5x1x2x6xf32>) -> tensor<2x1x5x6xf32>
    %182 = stablehlo.transpose %181, dims = [0, 2, 1, 3] : (tensor<2x1x5x6xf32>) -> tensor<2x5x1x6xf32>
    %183 = stablehlo.reshape %180 : (tensor<2x5x1x2x6xf32>) -> tensor<2x5x2x6xf32>
    %cst_28 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %184 = stablehlo.pad %161, %cst_28, low = [0, 0, 3, 0], high = [0, 0, 0, 0], interior = [0, 0, 0, 0] : (tensor<2x5x1x6xf32>, tensor<f32>) -> tensor<2x5x4x6xf32>
    %185 = stablehlo.concatenate %183, %182, dim = 2 : (tensor<2x5x2x6xf32>, tensor<2x5x1x6xf32>) -> tensor<2x5x3x6xf32>
    %186 = stablehlo.slice %185 [0:2, 0:5, 0:3, 0:3] : (tensor<2x5x3x6xf32>) -> tensor<2x5x3x3xf32>
    %187 = stablehlo.slice %185 [0:2, 0:5, 0:3, 3:6] : (tensor<2x5x3x6xf32>) -> tensor<2x5x3x3xf32>
    %188 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %189 = stablehlo.multiply %187, %188 : tensor<2x5x3x3xf32>
    %190 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %191 = stablehlo.multiply %187, %190 : tensor<2x5x3x3xf32>
    %192 = stablehlo.negate %186 : tensor<2x5x3x3xf32>
    %193 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %194 = stablehlo.multiply %192, %193 : tensor<2x5x3x3xf32>
    %195 = stablehlo.add %191, %194 : tensor<2x5x3x3xf32>
    %196 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<1x5x1x3xf32>) -> tensor<2x5x3x3xf32>
    %197 = stablehlo.multiply %186, %196 : tensor<2x5x3x3xf32>
    %198 = stablehlo.add %189, %197 : tensor<2x5x3x3xf32>
    %199 = stablehlo.concatenate %198, %195, dim = 3 : (tensor<2x5x3x3xf32>, tensor<2x5x3x3xf32>) -> tensor<2x5x3x6xf32>
    %cst_29 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %200 = stablehlo.pad %199, %cst_29, low = [0, 0, 0, 0], high = [0, 0, 1, 0], interior = [0, 0, 0, 0] : (tensor<2x5x3x6xf32>, tensor<f32>) -> tensor<2x5x4x6xf32>
    %201 = stablehlo.add %184, %200 : tensor<2x5x4x6xf32>
    %202 = stablehlo.dot_general %201, %23, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<2x5x4x6xf32>, tensor<2x5x12xf32>) -> tensor<4x6x12xf32>
    %203 = stablehlo.transpose %202, dims = [2, 0, 1] : (tensor<4x6x12xf32>) -> tensor<12x4x6xf32>
    %204 = stablehlo.dot_general %201, %arg3, contracting_dims = [2, 3] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<2x5x4x6xf32>, tensor<12x4x6xf32>) -> tensor<2x5x12xf32>
    %205 = stablehlo.multiply %20, %204 : tensor<2x5x12xf32>
    %cst_30 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %206 = stablehlo.reduce(%205 init: %cst_30) applies stablehlo.add across dimensions = [0, 1] : (tensor<2x5x12xf32>, tensor<f32>) -> tensor<12xf32>
    %207 = stablehlo.reshape %206 : (tensor<12xf32>) -> tensor<1x1x12xf32>
    %208 = stablehlo.broadcast_in_dim %21, dims = [0, 1, 2] : (tensor<1x1x12xf32>) -> tensor<2x5x12xf32>
    %209 = stablehlo.multiply %204, %208 : tensor<2x5x12xf32>
    %cst_31 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %210 = stablehlo.reduce(%207 init: %cst_31) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x12xf32>, tensor<f32>) -> tensor<12xf32>
    %211 = stablehlo.multiply %7, %209 : tensor<2x5x12xf32>
    %cst_32 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %212 = stablehlo.reduce(%211 init: %cst_32) applies stablehlo.add across dimensions = [2] : (tensor<2x5x12xf32>, tensor<f32>) -> tensor<2x5xf32>
    %213 = stablehlo.reshape %212 : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %214 = stablehlo.broadcast_in_dim %15, dims = [0, 1, 2] : (tensor<2x5x1xf32>) -> tensor<2x5x12xf32>
    %215 = stablehlo.multiply %209, %214 : tensor<2x5x12xf32>
    %216 = stablehlo.add %155, %215 : tensor<2x5x12xf32>
    %217 = stablehlo.multiply %213, %18 : tensor<2x5x1xf32>
    %cst_33 = stablehlo.constant dense<1.200000e+01> : tensor<f32>
    %218 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %219 = stablehlo.divide %217, %218 : tensor<2x5x1xf32>
    %cst_34 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %220 = stablehlo.reduce(%219 init: %cst_34) applies stablehlo.add across dimensions = [2] : (tensor<2x5x1xf32>, tensor<f32>) -> tensor<2x5xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x12xf32>
    %222 = stablehlo.multiply %7, %221 : tensor<2x5x12xf32>
    %223 = stablehlo.add %216, %222 : tensor<2x5x12xf32>
    %224 = stablehlo.multiply %221, %7 : tensor<2x5x12xf32>
    %225 = stablehlo.add %223, %224 : tensor<2x5x12xf32>
    %cst_35 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %226 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<f32>) -> tensor<23x12xf32>
    %227 = "stablehlo.scatter"(%226, %6, %225) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg13: tensor<f32>, %arg14: tensor<f32>):
      %298 = stablehlo.add %arg13, %arg14 : tensor<f32>
      stablehlo.return %298 : tensor<f32>
    }) : (tensor<23x12xf32>, tensor<2x5x1xi32>, tensor<2x5x12xf32>) -> tensor<23x12xf32>
    %228 = stablehlo.add %141, %227 : tensor<23x12xf32>
    %229 = stablehlo.multiply %143, %143 : tensor<20x12xf32>
    %cst_36 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %230 = stablehlo.reduce(%229 init: %cst_36) applies stablehlo.add across dimensions = [0, 1] : (tensor<20x12xf32>, tensor<f32>) -> tensor<f32>
    %cst_37 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %231 = stablehlo.add %cst_37, %230 : tensor<f32>
    %232 = stablehlo.multiply %228, %228 : tensor<23x12xf32>
    %cst_38 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %233 = stablehlo.reduce(%232 init: %cst_38) applies stablehlo.add across dimensions = [0, 1] : (tensor<23x12xf32>, tensor<f32>) -> tensor<f32>
    %234 = stablehlo.add %231, %233 : tensor<f32>
    %235 = stablehlo.multiply %153, %153 : tensor<12x20xf32>
    %cst_39 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %236 = stablehlo.reduce(%235 init: %cst_39) applies stablehlo.add across dimensions = [0, 1] : (tensor<12x20xf32>, tensor<f32>) -> tensor<f32>
    %237 = stablehlo.add %234, %236 : tensor<f32>
    %238 = stablehlo.multiply %203, %203 : tensor<12x4x6xf32>
    %cst_40 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %239 = stablehlo.reduce(%238 init: %cst_40) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<12x4x6xf32>, tensor<f32>) -> tensor<f32>
    %240 = stablehlo.add %237, %239 : tensor<f32>
    %241 = stablehlo.multiply %210, %210 : tensor<12xf32>
    %cst_41 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %242 = stablehlo.reduce(%241 init: %cst_41) applies stablehlo.add across dimensions = [0] : (tensor<12xf32>, tensor<f32>) -> tensor<f32>
    %243 = stablehlo.add %240, %242 : tensor<f32>
    %244 = stablehlo.multiply %148, %148 : tensor<12x20xf32>
    %cst_42 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %245 = stablehlo.reduce(%244 init: %cst_42) applies stablehlo.add across dimensions = [0, 1] : (tensor<12x20xf32>, tensor<f32>) -> tensor<f32>
    %246 = stablehlo.add %243, %245 : tensor<f32>
    %247 = stablehlo.sqrt %246 : tensor<f32>
    %cst_43 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %248 = stablehlo.divide %cst_43, %247 : tensor<f32>
    %cst_44 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %249 = stablehlo.minimum %cst_44, %248 : tensor<f32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [] : (tensor<f32>) -> tensor<20x12xf32>
    %251 = stablehlo.multiply %143, %250 : tensor<20x12xf32>
    %252 = stablehlo.broadcast_in_dim %249, dims = [] : (tensor<f32>) -> tensor<23x12xf32>
    %253 = stablehlo.multiply %228, %252 : tensor<23x12xf32>
    %254 = stablehlo.broadcast_in_dim %249, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
    %255 = stablehlo.multiply %153, %254 : tensor<12x20xf32>
    %256 = stablehlo.broadcast_in_dim %249, dims = [] : (tensor<f32>) -> tensor<12x4x6xf32>
    %257 = stablehlo.multiply %203, %256 : tensor<12x4x6xf32>
    %258 = stablehlo.broadcast_in_dim %249, dims = [] : (tensor<f32>) -> tensor<12xf32>
    %259 = stablehlo.multiply %210, %258 : tensor<12xf32>
    %260 = stablehlo.broadcast_in_dim %249, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
    %261 = stablehlo.multiply %148, %260 : tensor<12x20xf32>
    %cst_45 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %262 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<20x12xf32>
    %263 = stablehlo.multiply %262, %arg6 : tensor<20x12xf32>
    %264 = stablehlo.add %263, %251 : tensor<20x12xf32>
    %cst_46 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %265 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<f32>) -> tensor<23x12xf32>
    %266 = stablehlo.multiply %265, %arg7 : tensor<23x12xf32>
    %267 = stablehlo.add %266, %253 : tensor<23x12xf32>
    %cst_47 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %268 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
    %269 = stablehlo.multiply %268, %arg8 : tensor<12x20xf32>
    %270 = stablehlo.add %269, %255 : tensor<12x20xf32>
    %cst_48 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %271 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<f32>) -> tensor<12x4x6xf32>
    %272 = stablehlo.multiply %271, %arg9 : tensor<12x4x6xf32>
    %273 = stablehlo.add %272, %257 : tensor<12x4x6xf32>
    %cst_49 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %274 = stablehlo.broadcast_in_dim %cst_49, dims = [] : (tensor<f32>) -> tensor<12xf32>
    %275 = stablehlo.multiply %274, %arg10 : tensor<12xf32>
    %276 = stablehlo.add %275, %259 : tensor<12xf32>
    %cst_50 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %277 = stablehlo.broadcast_in_dim %cst_50, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
    %278 = stablehlo.multiply %277, %arg11 : tensor<12x20xf32>
    %279 = stablehlo.add %278, %261 : tensor<12x20xf32>
    %cst_51 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %280 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<f32>) -> tensor<20x12xf32>
    %281 = stablehlo.multiply %280, %264 : tensor<20x12xf32>
    %282 = stablehlo.subtract %arg0, %281 : tensor<20x12xf32>
    %cst_52 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %283 = stablehlo.broadcast_in_dim %cst_52, dims = [] : (tensor<f32>) -> tensor<23x12xf32>
    %284 = stablehlo.multiply %283, %267 : tensor<23x12xf32>
    %285 = stablehlo.subtract %arg1, %284 : tensor<23x12xf32>
    %cst_53 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %286 = stablehlo.broadcast_in_dim %cst_53, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
    %287 = stablehlo.multiply %286, %270 : tensor<12x20xf32>
    %288 = stablehlo.subtract %arg2, %287 : tensor<12x20xf32>
    %cst_54 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %289 = stablehlo.broadcast_in_dim %cst_54, dims = [] : (tensor<f32>) -> tensor<12x4x6xf32>
    %290 = stablehlo.multiply %289, %273 : tensor<12x4x6xf32>
    %291 = stablehlo.subtract %arg3, %290 : tensor<12x4x6xf32>
    %cst_55 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %292 = stablehlo.broadcast_in_dim %cst_55, dims = [] : (tensor<f32>) -> tensor<12xf32>
    %293 = stablehlo.multiply %292, %276 : tensor<12xf32>
    %294 = stablehlo.subtract %arg4, %293 : tensor<12xf32>
    %cst_56 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %295 = stablehlo.broadcast_in_dim %cst_56, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
    %296 = stablehlo.multiply %295, %279 : tensor<12x20xf32>
    %297 = stablehlo.subtract %arg5, %296 : tensor<12x20xf32>
    return %282, %285, %288, %291, %294, %297, %264, %267, %270, %273, %276, %279, %130 : tensor<20x12xf32>, tensor<23x12xf32>, tensor<12x20xf32>, tensor<12x4x6xf32>, tensor<12xf32>, tensor<12x20xf32>, tensor<20x12xf32>, tensor<23x12xf32>, tensor<12x20xf32>, tensor<12x4x6xf32>, tensor<12xf32>, tensor<12x20xf32>, tensor<f32>
  }
  func.func private @_where(%arg0: tensor<5x5xi1>, %arg1: tensor<2x1x2x5x5xf32>, %arg2: tensor<f32>) -> (tensor<2x1x2x5x5xf32>, tensor<2x1x2x5x5xi1>, tensor<2x1x2x5x5xf32>) {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [3, 4] : (tensor<5x5xi1>) -> tensor<2x1x2x5x5xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x1x2x5x5xf32>
    %3 = stablehlo.select %1, %arg1, %2 : tensor<2x1x2x5x5xi1>, tensor<2x1x2x5x5xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x1x2x5x5xf32>
    return %3, %1, %4 : tensor<2x1x2x5x5xf32>, tensor<2x1x2x5x5xi1>, tensor<2x1x2x5x5xf32>
  }
  func.func private @silu(%arg0: tensor<2x5x20xf32>) -> (tensor<2x5x20xf32>, tensor<2x5x20xf32>, tensor<2x5x20xf32>) {
    %0 = stablehlo.negate %arg0 : tensor<2x5x20xf32>
    %1 = stablehlo.exponential %0 : tensor<2x5x20xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x5x20xf32>
    %3 = stablehlo.add %2, %1 : tensor<2x5x20xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x5x20xf32>
    %5 = stablehlo.divide %4, %3 : tensor<2x5x20xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x5x20xf32>
    %7 = stablehlo.subtract %6, %5 : tensor<2x5x20xf32>
    %8 = stablehlo.multiply %5, %7 : tensor<2x5x20xf32>
    %9 = stablehlo.multiply %arg0, %5 : tensor<2x5x20xf32>
    return %9, %8, %5 : tensor<2x5x20xf32>, tensor<2x5x20xf32>, tensor<2x5x20xf32>
  }
  func.func private @log_softmax(%arg0: tensor<2x5x23xf32>) -> (tensor<2x5x23xf32>, tensor<2x5x23xf32>, tensor<2x5x1xf32>) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<2x5x23xf32>, tensor<f32>) -> tensor<2x5xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x5xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<2x5xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<2x5x1xf32>) -> tensor<2x5x23xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<2x5x23xf32>
    %6 = stablehlo.exponential %5 : tensor<2x5x23xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<2x5x23xf32>, tensor<f32>) -> tensor<2x5xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %9 = stablehlo.log %8 : tensor<2x5x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<2x5x1xf32>) -> tensor<2x5x23xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<2x5x23xf32>
    return %11, %6, %8 : tensor<2x5x23xf32>, tensor<2x5x23xf32>, tensor<2x5x1xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<2x5x23xf32>, %arg1: tensor<2x5x1xi32>) -> (tensor<2x5x1xf32>, tensor<2x5x1x1xi32>) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<2x5x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<2x5x1xi32>, tensor<2x5x1xi32>) -> tensor<2x5x1xi1>
    %c_0 = stablehlo.constant dense<23> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<2x5x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<2x5x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<2x5x1xi1>, tensor<2x5x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<2x5x1xi32>) -> tensor<2x5x1x1xi32>
    %c_1 = stablehlo.constant dense<22> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<2x5x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<2x5x1x1xi32>, tensor<2x5x1x1xi32>) -> tensor<2x5x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<2x5x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<2x5x1x1xi32>, tensor<2x5x1x1xi32>) -> tensor<2x5x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<2x5x1x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [3] : (tensor<2x5x1x1xi1>, tensor<i1>) -> tensor<2x5x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<2x5x23xf32>, tensor<2x5x1x1xi32>) -> tensor<2x5x1xf32>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x5x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<2x5x1xi1>, tensor<2x5x1xf32>
    return %15, %5 : tensor<2x5x1xf32>, tensor<2x5x1x1xi32>
  }
  func.func private @take_along_axis_0(%arg0: tensor<2x5x1x1xi32>, %arg1: tensor<2x5x1xf32>) -> tensor<2x5x23xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x5x23xf32>
    %1 = "stablehlo.scatter"(%0, %arg0, %arg1) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 3>, unique_indices = false}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %2 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %2 : tensor<f32>
    }) : (tensor<2x5x23xf32>, tensor<2x5x1x1xi32>, tensor<2x5x1xf32>) -> tensor<2x5x23xf32>
    return %1 : tensor<2x5x23xf32>
  }
  func.func private @log_softmax_1(%arg0: tensor<2x5x23xf32>, %arg1: tensor<2x5x1xf32>, %arg2: tensor<2x5x23xf32>) -> tensor<2x5x23xf32> {
    %0 = stablehlo.negate %arg2 : tensor<2x5x23xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<2x5x23xf32>, tensor<f32>) -> tensor<2x5xf32>
    %2 = stablehlo.reshape %1 : (tensor<2x5xf32>) -> tensor<2x5x1xf32>
    %3 = stablehlo.divide %2, %arg1 : tensor<2x5x1xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst_0) applies stablehlo.add across dimensions = [2] : (tensor<2x5x1xf32>, tensor<f32>) -> tensor<2x5xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<2x5xf32>) -> tensor<2x5x23xf32>
    %6 = stablehlo.multiply %5, %arg0 : tensor<2x5x23xf32>
    %7 = stablehlo.add %arg2, %6 : tensor<2x5x23xf32>
    return %7 : tensor<2x5x23xf32>
  }
  func.func private @silu_2(%arg0: tensor<2x5x20xf32>, %arg1: tensor<2x5x20xf32>, %arg2: tensor<2x5x20xf32>, %arg3: tensor<2x5x20xf32>) -> tensor<2x5x20xf32> {
    %0 = stablehlo.multiply %arg2, %arg3 : tensor<2x5x20xf32>
    %1 = stablehlo.multiply %arg3, %arg1 : tensor<2x5x20xf32>
    %2 = stablehlo.multiply %0, %arg0 : tensor<2x5x20xf32>
    %3 = stablehlo.add %1, %2 : tensor<2x5x20xf32>
    return %3 : tensor<2x5x20xf32>
  }
  func.func private @_where_3(%arg0: tensor<2x1x2x5x5xi1>, %arg1: tensor<2x1x2x5x5xf32>, %arg2: tensor<2x1x2x5x5xf32>) -> tensor<2x1x2x5x5xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x1x2x5x5xf32>
    %1 = stablehlo.select %arg0, %arg2, %0 : tensor<2x1x2x5x5xi1>, tensor<2x1x2x5x5xf32>
    return %1 : tensor<2x1x2x5x5xf32>
  }
}
